# What the tagger learns this tool's sentences from. Model-written. docs/training.md has the format.
actions:
  lose:
    slots: {who: owner, amount: amount, more: amount, thing: name, half: half, but: but}
    needs: [who thing, amount half thing]
    implied: {name: hit points}
    introduces: yes
    lessens: yes
    weight: 19
    patterns: |
      <who> (takes|takes|takes|suffers|gets|eats|receives|sustains) <harm>
      <who> (takes|suffers) <harm> <from>
      <who> (takes|take|took|just took|also takes|only takes|still takes|then takes) <harm>
      <who> (is going to take|will take|is gonna take|ends up taking|is taking|has taken|has to take|does take) <harm>
      <who> (takes|took) <n>
      <who>[,] <you_take> <harm>
      <who>[,] <you_take> <harm> <from>
      <who>, <saving>, (so|and|but) <you_take> <harm>
      <who>, <as>, <you_take> <harm>
      <as>, <who>, <you_take> <harm>
      <as>, <who> takes <harm>
      <who> <stumbles>(,| and|, and) (takes|taking|suffers|suffering) <harm>
      <you_take> <harm>[,] <who>
      <you_take> <harm> <from>, <who>
      <you_take>, <who>, <harm>
      <you_take> <harm>, <who>, <as>
      <harm> (to|to|on|against|for|onto|at) <who>
      <harm> (to|on|for) <who> <from>
      <that_is> <harm> (to|on|against|for) <who>
      <that_is> <harm> (to|for|on|against) you[,] <who>
      <harm> (to|for) you[,] <who>
      [<that_is>] <n> <damage>, <who>
      [<that_is>] <harm> to <name> and to <name>[, and to [you,] <name>]
      [<that_is>] <harm> (to each of|each to|apiece to|to both|each for) <names>
      <names> (each|both|all) (take|suffer|lose) <harm>
      <names>, you (each|both|all|guys|two) (take|suffer) <harm>
      (both|each|all) of you[,] (take|suffer) <harm>, <names>
      <who>[,] (that's|that is|it's|that'll be|take) <harm>
      <who>(,|:) <n> <damage>
      <who> (minus|-|down) <n> [<hp>]
      (minus|-)<n> [<hp>] (for|to|on) <who>
      <striker> <strikes> <who> for <harm>
      <striker> <strikes> <who> for <n>
      <striker> <strikes> <who> with {weapon} for <harm>
      <striker> <strikes> <who>(,| and|, and) (dealing|doing|does|deals|for|inflicting) <harm>
      <striker> <strikes> <who>, <harm>
      <striker> <strikes> you for <harm>, <who>
      <striker> (does|deals|did|dealt|inflicts|lands|puts) <harm> (to|on|against) <who>
      <striker> (attacks|swings at|goes for|lunges at|fires at) <who>(,| and) hits(,| for| and does) <harm>
      <striker> (attacks|swings at|targets) <who>, (who|and he|and she|and it) takes <harm>
      (I|we) (hit|stab|shoot|strike|blast|smack) <who> for <harm>
      (I|we|you) (do|deal|did) <harm> to <who>
      (against|on|for|as for) <who>, <that_is> <harm>
      (against|on) <who>, [<that_is>] [a] <other_n> to hit, (for|and|so) <harm>
      <who> (is|gets|got|was) (hit|struck|stabbed|burned|bitten|hurt|smacked|damaged|shot|wounded|zapped) for <harm>
      <who> (is|gets) (hit|struck|bitten|stabbed) by <striker> for <harm>
      <who> (loses|lost|drops|is down|goes down|goes down by|drops by|is down by|has lost|bleeds) <n> [more] <hp>
      <who> (loses|lost) <n> [more]
      (deal|do|apply|give|put|mark|inflict) <n> <damage> (to|on) <who>
      (give|deal) <who> <n> <damage>
      (hit|damage|hurt|dock|ding|wound) <who> (for|by) <harm>
      (take|knock|shave|subtract|remove|deduct|cross|drop) <n> [<hp>] (off|from|off of) <who>
      (take|knock) off <n> [<hp>] (from|for) <who>
      (lower|reduce|drop|decrease) <owned_hp> by <n>
      <owned_hp> (goes|go|drops|drop) [down] by <n>
      <other_n> [<damage>], (halved to|reduced to|so|which becomes|half is|down to|halved is) <harm> (for|to) <who>
      <who> takes <other_n> [<damage>], (halved to|reduced to|so|which becomes|resisted to|doubled to|cut to) <n>
      <who>, <you_take> <other_n> [<damage>], (halved to|reduced to|so|reduced by half to|down to) <n> [because {reason}]
      <who> (takes|saves and takes|saves for|only takes) half[ damage], (so|which is|that's|for) <harm>
      <who>, <you_take> half[ of that| damage], (so|which is|that's) <harm>
      half [of] that is <harm> (to|for|on) <who>
      <other_n> (plus|and) <other_n>, (so|that's|for a total of|makes) <harm> (to|on|for) <who>
      <who> (takes|suffers|saves and takes|resists and takes|only takes) <half> of <harm>
      <who> takes <harm>(,|) ({halved:half}|but {halved:half}|{halved:half} because {reason})
      <harm> (to|on) <who>, {halved:half} [because {reason}]
      <who> (saves|resists|makes the save), (so|and takes) <half> of <harm>
      <who> (loses|drops) <half> [of] (his|her|their|its) (<hp>|<thing>)
      {halve:half} <owned>
      <who> (takes|suffers) <two_harms>
      <who>[,] <you_take> <two_harms>
      <two_harms> (to|on|for) <who>
      <striker> <strikes> <who> for <two_harms>
      <who> (takes|loses|suffers) {damage_dice:amount} [<damage>]
      [roll] {damage_dice:amount} <damage> (to|on|against) <who>
      <striker> <strikes> <who> for {damage_dice:amount} [<damage>]
      <all_but> (takes|take|loses|suffers) <harm>
      <group> (takes|take) <harm>[,] <except>
      <harm> (to|for) <all_but>
      <group> (takes|take) <harm>, but <left_out> (doesn't|dodges|is fine|takes none|is immune|takes nothing)
      <who> (spends|uses|loses|burns|expends|spent|used|uses up|crosses off|pays|drops|clears|marks off|gives up|wastes) <some_things>
      <who> (spends|uses|loses|burns|pays) <some_things> (on|for|to buy|to get) {purchase}
      <who> (buys|gets|orders) {purchase} for <n> <coin>
      {purchase} costs <who> <n> <coin>
      <who> (clears|removes|sheds|recovers|heals|relieves|loses|erases) <n> {burden:thing}
      (take|remove|subtract|deduct|clear|knock) <some_things> (from|off) <who>
      (take|subtract|knock) <n> (from|off) (<owned>|[the] <thing>)
      (lower|reduce|decrease|drop|cut) (<owned>|[the] <thing>) by <n>
      (<owned>|[the] <thing>) (goes down|go down|drops|falls|decreases|is down|drop) [by <n>]
      (minus|-) <some_things> [(for|from) <who>]
      <n> (less|fewer) <thing> [for <who>]
      (cross off|use up|spend|burn|mark off|lose|use) <some_things>
      (we|we've|we just) (use|lose|burn|spend|used|lost|eat|used up|spent) <some_things>
      <party> (spends|loses|pays|uses) <some_things> [(on|for) {purchase}]
      take <n> <coin> (from|out of) <purse>
      <someone> (take|takes|lose|loses|took|suffer) <harm>
      <someone> (take|takes|suffer) <harm> <from>
      {current:current} (takes|loses) <harm>
      <who> takes {multiple:unsupported} [of] <harm>
      <who> takes <harm>, {beyond:unsupported}
      <names> take <n> and {number:unsupported} respectively
      <who>, {talk_clause}, [and|so|but] <you_take> <harm>
      <who>, {talk_clause}, {talk_clause}, [and|so|but] <you_take> <harm> [<from>]
      <who>, <you_take> <harm>(,| as| and) {talk_clause}
      <who> takes <harm>(,| as| and) {talk_clause}
      <you_take> <harm>, <who>(,|, as|, and) {talk_clause}
      <who>, <striker> <strikes> you [<where>] for <harm>
      <who>, <striker> <strikes> you [<where>](,| and|, so) <you_take> <harm>
      <striker> <strikes> <who> <where>(,| for|, dealing|, that's) <harm>
      <striker> {verb_s} <who> [<where>] for <n> <damage>
      <striker> (puts|sinks|drives|buries|lands) {weapon} (in|into|on) <who> for <harm>
      <striker> <strikes> you [<where>], <who>, for <harm>
      <who> {verb_s} [the {noun}] (and takes|, taking|and suffers) <n> <damage>
      <who> {verb_s} <n> [points of] [{damage_kind}] damage
      (that's|it's) [a] <other_n> (to hit|against|versus) <who>, (for|and|so) <harm>
      <who>, (that's|it's|with) a <other_n> [to hit], [so|and|for] <harm>
      <who>, you (would take|were going to take) <other_n>, but <you_take> <harm> [instead]
      <who> (takes|suffers) <harm> (instead|again|too|as well|immediately|right away|straight off|, unfortunately)
      <you_take> <harm> (each|apiece|as well), <names>
      (ouch|oof|sorry|bad news|okay), <who>, <harm>
      (dock|charge|fine|dock) <who> (<n> <hp>|<n> <coin>)
      <who> (burns|spends|uses|expends|uses up|drinks|fires|eats|lights|blows|ticks off|cashes in) ({one:amount}|<n>) <thing>
      <who> (takes|suffers) <two_harms> <from>
      <who> takes <n> {damage_kind} (and|plus) {number:more} {damage_kind}
      [<that_is>] [a] total of <n> <damage> (to|on|for) [you,] <who> [<from>]
      [<that_is>] <n> <damage> (to|on|for|against) you, <who>[, <as>]
      <who> (takes|suffers) <harm> (because|since|even though|after|while) ({talk_clause}|{reason})
      <who>, <you_take> <harm> (because|since|even though|after) ({talk_clause}|{reason})
      <who> takes <harm>[,] (but|and) {resisting:half}
      <who> takes <harm>[,] {resisted:half}
      <who> takes <n> [points of] {damage_kind} [damage] and <other_n> [points of] {damage_kind} [damage][,] (reduced|halved) to {number:more}
      <helper>('s going to| is going to| manages to| turns and will| uses (his|her) action to) (hit|strike|attack|stab|slam) (<who>|you, <who>,) for <harm>
      <helper> (does|deals|inflicts|dealt|did) <n> <damage> (to|on) <who>
      (I|<helper>) (swing at|swings at|run up to|charges|grab|shoots at) <name> and (hit|hits|stab|catches) (him|her|it) for <harm>
      <who> (recovers|recovers|clears|heals|sheds|gets rid of|works off|drops|loses|reduces|indulges and clears) (<n>|{one:amount}) [points of] {burden:thing}
      <who> (loses|spends|uses|drops|lost) (<n>|{one:amount}) <thing>
      <who> (takes|suffers) <harm>(,| and) (is still standing|stays up|is still conscious|looks rough|is hurting|keeps going)
    then: |
      <name> [takes] <n>
      <name> (takes|loses) <n> [more]
      <n> (to|for|on) <name>
      (so does|as does|same for|the same for|the same to|ditto for|likewise) <name>
      <name> (takes the same|too|as well|takes it too)
      <name> (takes|saves for|saves and takes|only takes|gets|resists for|saved so takes) <half> [of that|damage|of it]
      <half> (to|for) <name> [who saved]
      <name> <n>
      <n> [<damage>] (to|for|on) <name>
      <name>, you (take|only take) (<n>|<half>)
      <name> takes <half> [of that]
  gain:
    slots: {who: owner, amount: amount, more: amount, thing: name, half: half, but: but}
    needs: [who thing, amount half thing]
    implied: {name: hit points}
    introduces: yes
    weight: 8
    patterns: |
      <who> (heals|regains|recovers|healed|heals for|heals up|gets back|is healed for|gets healed for|heals back|regenerates|gains back|heal) <healing>
      <who> (gets|got|has) <n> [<hp>] back
      <who> (gains|gets|receives|is up|goes up|goes up by) <n> [more] <hp>
      <who> (gets|receives|takes) <n> points of healing
      <who>[,] you (heal|regain|recover|heal for|get back|heal up|are healed for|heal yourself|get healed) <healing>
      <who>, <as>, you (heal|regain) <healing>
      <who>, (heal|heal up|take back|add|get back) <n> <hp>
      you (heal|regain|recover|heal for|get back) <healing>[,] <who>
      [<that_is>] <n> (points of healing|healing|<hp> back|<hp> of healing|<hp> healed) (to|for|on) [you,] <who>
      [<that_is>] <n> <hp> (to|for) [you,] <who>
      <who>, [<that_is>] <n> (points of healing|<hp> back|healing)
      <helper> (heals|cures|patches up|healed|mends|restores|bandages) <who> (for|by|with a potion for) <healing>
      <helper> (casts|uses) {cure} on <who>(,| for|, healing|, restoring) <healing>
      <helper> (gives|restores|gets) <who> <n> <hp> [back]
      (I|I'll|we|I'm going to|you) (heal|cure|patch up) <who> [for] <healing>
      {cure} (heals|gives back to|restores) <who> [for] <healing>
      (heal|cure|patch up|top up) <who> [for|by] <healing>
      (give|restore|add|return) <n> <hp> [back] to <who>
      give <who> [back] <n> [more] <hp> [back]
      <who> (drinks|downs|quaffs|uses) {cure} (for|and heals|and gets back|and regains|, healing) <healing>
      <who> (plus|+|up) <n> [<hp>]
      (plus|+)<n> <hp> (for|to) <who>
      <who> (heals|regains|recovers|gets back) {damage_dice:amount} [<hp>]
      <who> (heals|regains) <n> plus {number:more} [<hp>]
      <who> (heals|regains|gets back) <half> of <n> [<hp>]
      <all_but> (heals|heal|regains|gets back) <healing>
      <who> (gains|gets|earns|finds|picks up|receives|wins|loots|collects|gained|found|pockets|steals|is given|is awarded) <some_things>
      <who> (takes|marks|gains|suffers|gets|picks up|takes on|adds|racks up|took) (<n> [more]|{one:amount}) [points of|point of|level of] {burden:thing}
      <who> (gets|regains|recovers) (<n>|{one:amount}) {thing:thing} [back]
      <who> (goes up|gains) {one:amount} {rank:thing}
      <who> (pushes herself|pushes himself|resists|helps) (for|and takes|and marks) <n> {burden:thing}
      <who> sells {purchase} for <n> <coin>
      (give|award|grant|hand) <who> <some_things>
      (give|add|award|mark|put) <some_things> (to|for|on) <who>
      [<that_is>|plus|+] <some_things> (to|for) <who>
      (add|put) <n> (to|on|onto) (<owned>|[the] <thing>)
      (raise|increase|bump|bump up|boost|up) (<owned>|[the] <thing>) [by <n>]
      (put|bump|move) (<owned>|[the] <thing>) up [by] <n>
      (<owned>|[the] <thing>) (goes up|go up|rises|increases|climbs|is up) [by <n>]
      (add|plus|gain) <some_things>
      (we|we've|we just) (gain|find|get|found|earn|pick up|got) <some_things> [more]
      <party> (gains|finds|gets|earns|loots|found|takes) <some_things>
      (add|put|drop) <n> <coin> (to|in|into) <purse>
      <someone> (heal|heals|regain|regains) <healing>
      <someone> (gain|gains|get|gets) <some_things>
      <who> (heals|gains) <healing>, {beyond:unsupported}
      <who>, {talk_clause}, [and|so] you (heal|regain|get back) <healing>
      <who>, {talk_clause}, you get <n> <hp> back
      (that|it|which|{cure}) (heals|restores|cures) you [for] <healing>, <who>
      <who>, (that|it|{cure}) (heals|restores|gives back to) you [for] <healing>
      (I|<helper>) (lay hands on|lays hands on|pour a potion into|tend to|tends to|cast {cure} on|bandage|revive|stitch up) <who>(,| for|, healing) <healing>
      ({cure}|healing) (for|on|to) <who>, [that's] <healing>
      (you heal|you regain|heal) <healing>(,| as) {talk_clause}, <who>
      <who> (is healed|gets healed|heals) [by <helper>] [for] <healing> (from {cure}|as well|this round|each)
      <who> (takes|marks|gets|gains|suffers) {one:amount} {burden:thing}
      <who> (takes|marks|gets|gains|suffers) <n> {burden:thing}
      <helper>('s going to| is going to| uses (his|her|a) [bonus] action to| runs over to| will| wants to| reaches out to) (heal|cure|patch up) (<who>|you, <who>,) for <healing>
      <helper> (heals|cures) you, <who>, for <healing>
      (I|<helper>) (touch|touches|run over to|kneel by|go to|grab|put my hand on|reach) <name>['s (shoulder|arm|head)](,| and) [I] (give|heal|gives|heals) (him|her|them) [for] <healing>
      <who> (heals|regains|gets back|recovers) <healing>(,| and) <awake>
      (give|give|award|grant|hand|toss) <who> <n> <coin>
      give <who> (<n>|{one:amount}) [more] <thing>
      <who> (gains|gets|earns|finds) (<n>|{one:amount}) <thing>
      {one:amount} <thing> [for <who>]
    then: |
      <name> [gets] <n>
      <n> (to|for) <name>
      (so does|as does|same for|the same for) <name>
      <name> (gets the same|too|as well)
  put_counter:
    slots: {who: owner, amount: value, most: most, thing: name}
    needs: [who thing, amount most]
    implied: {name: hit points}
    introduces: yes
    weight: 8
    patterns: |
      <who> (has|has got|now has|starts with|is at|is on|is now at|is sitting at|only has|still has|begins with|have|should have|should be at) <n> <hp> [left|remaining|now]
      <who>'s (at|on|got|down to) <n> [<hp>]
      <who> (is at|is on|is down to|drops to|goes down to|is back up to|is back at|falls to|goes up to|is up to|is left with|comes back with|wakes up with) <n> [<hp>]
      <who>, (you're|you are) (at|on|down to|back up to) <n> [<hp>]
      (you're|you are) (at|down to|back to) <n> [<hp>], <who>
      (that|which) (leaves|puts) <who> (at|on|with) <n> [<hp>]
      (that|which) (brings|takes|drops) <who> [down|up|back] to <n> [<hp>]
      (put|set|start) <who> (at|to|on) <n> <hp>
      (bring|knock|drop|heal|take|reduce) <who> [down|up|back] to <n> [<hp>]
      (set|change|reset|correct|update|lower|raise) (<owned>|<owned_hp>|[the] <thing>|the <clock>) to <n>
      (<owned>|<owned_hp>|[the] <thing>) (is|are|is now|should be|is at|stands at|equals|goes up to|falls to|drops to|=) <n>
      (make|put) (<owned>|<owned_hp>) [at] <n>
      (put|set) the (<thing>|<clock>) at <n>
      <who> (has|is at|is on|starts at) <n> (of|out of|/|of a possible|out of a maximum of) <most> [<hp>|<hp>|<thing>]
      <who> has <n> (<hp>|<thing>)[,] (out of|of|max|maximum|with a maximum of) <most>
      <who> (has|has got) a (max|maximum) of <most> (<hp>|<hp>|<thing>)
      <who>'s (max|maximum) [<hp>] (is|are|is now|goes up to|drops to) <most>
      set <who>'s (max|maximum) (<hp>|<thing>) to <most>
      <who> (has|gets|gains|now has|receives|has got|picks up) <n> {temporary:temporary}
      <who>, you (have|get|gain) <n> {temporary:temporary}
      (give|grant) <who> <n> {temporary:temporary}
      [<that_is>|add] <n> {temporary:temporary} (to|for|on) <who>
      (<helper>|{cure}) (gives|grants) <who> <n> {temporary:temporary}
      <who> (has|has got|now has|starts with|is carrying|carries|is down to|is at|is on|only has|holds|owns) <n> <thing> [left|remaining|now]
      <who> (has|has got) {none:amount} (<thing>|<hp>) left
      <who> (is|is now|reaches|goes up to|has reached|hits|is at|makes it to|levels up to|advances to) {rank:thing} <n>
      <who> (has|has got|now has) (a|an) {score:thing} of <n>
      <who> (has|is|is at) {score:thing} <n>
      <who>'s {score:thing} (is|is now|goes to|becomes) <n>
      (the {score:thing}|the <thing>|<hp>) (of|for) <who> (is|are) <n>
      <who>[,|:] {score:thing} <n>
      <who>[,|:] <n> <hp>
      (we have|we've got|we are down to|we're at|we only have) <n> <thing> [left]
      (<party>|<purse>) (has|holds|is at|starts with|contains) <n> <thing>
      <names> (each have|both have|have|all have|are at|start with) <n> (<hp>|<thing>) [each]
      {reset:amount} the ({clock:thing} clock|<thing> counter)
      <someone> (have|has|am at|is at) <n> <hp> [left]
      <who> (has|has got|now has|'s got) <n> {slots:thing} [left]
      <name>'s ({score:thing}|{score:thing}|<thing>) (is|is now|=|:) <n>
      (give|set) <who> (an|a) {score:thing} of <n>
      <who> (has|is at) <n> <hp>, {beyond:unsupported}
      <who> (has|has|has got|now has|starts with) <n> <thing>
      <who> (has|has|has got|now has|starts with) <n> (<thing>|{score:thing})
      <who> (has|has|has got) <n> {any_word:thing}
      <who>( is|'s) [now|back] (at|on) <n> <hp>(,| and) <awake>
      <who> (drops|falls|goes down|is down|is reduced|is knocked down) to ({none:amount}|0|<n>) [<hp>]
      <who> (clears|loses|spends|uses up|gets rid of|recovers from) {all:amount} [of] (his|her|their) ({burden:thing}|{burden:thing}|{coin:thing})
      (clear|wipe|remove) {all:amount} [of] <name>'s {burden:thing}
      <who> is {out_of:amount} <thing>
      (<owned>|<owned_hp>|the <thing>) (maxes out at|caps at|is capped at|can't go above|tops out at|has a maximum of|goes no higher than) <most>
      <who> can (have|take|hold|carry) (at most|up to|no more than) <most> <thing>
      {reset:amount} [the] <clock>
      (<who> (is at|is on|drops to|goes to)|set (<owned>|<owned_hp>) to|<owned> is) {negative:amount}
    then: |
      <name> [has] <n>
      <name> is (at|on) <n>
      (so does|so has|same for) <name>
  restore:
    slots: {who: owner, thing: name, but: but}
    needs: [who thing]
    weight: 1.5
    patterns: |
      <who> (is|are|goes|gets|'s) back (to|at|up to) (full|max|maximum) [<hp>|<hp>|<thing>]
      <who> (is fully healed|heals to full|heals fully|is at full|is healed completely|heals up to full|is as good as new|recovers completely|is topped up)
      <who> (is at|is on|goes to|heals to) (full|max) <hp>
      <who> (regains|gets back|recovers) all [of] (his|her|their|its) (<hp>|{thing:thing})
      <who> gets all (his|her|their) (<hp>|{thing:thing}) back
      (heal|restore|put|bring|reset|set) <who> [back] [up] to (full|max) [<hp>]
      (fully heal|completely heal|top up|top off) <who>
      <helper> heals <who> (to full|fully|completely|back to full)
      (refill|restore|replenish|recharge|fill up) (<owned>|<owned_hp>|the <thing>)
      (<owned>|<owned_hp>) (is|are|go) back to full
      (fill|max out) the <clock> [completely|all the way|up]
      the <clock> (fills|fills up|is full|fills completely)
      <all_but> (is|are|goes) back to full
      (full|max) <hp> for <who>
  rest:
    slots: {who: owner, but: but}
    patterns: |
      (<group>|<who>|we|we all) (takes|take|has|have|gets|finishes|took) a [long|full|night's|good] rest
      (<group>|<who>) (rests|rest|sleeps|rest up|sleep) [for the night|overnight|until morning]
      [a] (long|full) rest [for (<group>|<who>)]
      (give <group>|do|take|apply) a [long|full] rest
      rest <group>
      <all_but> (takes a long rest|rests|gets a rest)
      (<group>|<who>|we) (takes|take) a {brief:unsupported} rest
  fell:
    slots: {who: owner, but: but}
    needs: [who]
    weight: 1.2
    patterns: |
      <who> (is dead|dies|is down|goes down|drops dead|is killed|is slain|is destroyed|is defeated|falls dead|has died|is done for|are dead|is out of <hp>)
      <striker> (kills|slays|finishes off|takes down|drops|killed|beheads|takes out) <who>
      (that|which) (kills|finishes|drops|finishes off) <who>
      (kill|finish off) <who>
      mark <who> [as] (dead|down|defeated)
  pay:
    slots: {who: owner, to: to, amount: amount, thing: name}
    needs: [who, to, amount]
    weight: 2
    patterns: |
      <name> (pays|gives|hands|lends|passes|paid|gave|tosses|slips|repays|pays back) <to> <some_things>
      <name> (pays|gives|hands|hands over|lends|passes|transfers|sends|gave) <some_things> to <to>
      <to> (gets|takes|borrows|steals|wins|receives|collects) <some_things> (from|off) <name>
      (move|transfer|give|shift) <some_things> from <name> to <to>
      <some_things> (from|goes from) <name> to <to>
      <name> (pays|gives) <to> <n> <coin> for {purchase}
      <name> (puts|drops|pays|adds|chips in|contributes) <n> <coin> (in|into|to) {purse:to_party}
      <to> (takes|draws|gets) <n> <coin> (from|out of) <purse>
      pay <to> <n> <coin> (from|out of) <purse>
      <party> (pays|gives) <to> <n> <coin>
      <someone> (pay|give|pays) <to> <n> <coin>
      <name> (hands|gives|pays|tosses|lends) <to> <n> <coin>
      <name> (hands|gives|pays|passes) <to> (<n>|{one:amount}) <thing>
  split:
    slots: {who: owner, amount: amount, thing: name, but: but}
    weight: 1.2
    patterns: |
      (split|divide|share|share out|divvy up|distribute|split up) [the] <n> <coin> [evenly|equally] [(among|between|amongst|across) (<group>|<group>|<names>|<all_but>)]
      (<group>|<names>|we) (split|share|divide|splits|shares) [the|a reward of] <n> <coin> [evenly|equally|between them]
      [the reward is|they find|there is|the loot is] <n> <coin>, (split|shared|divided|split it|to be split) [evenly] (among|between) (<group>|<names>)
      <n> <coin> (to split|to share|split evenly|shared equally)
      (split|divide|share out) the purse [(among|between) <group>]
  new_clock:
    slots: {amount: parts, new: name}
    needs: [new]
    weight: 2.5
    patterns: |
      <make> (a|an|a new|another) <n>[-| ]<part> [progress|countdown] clock [<called> <new_clock>]
      <make> (a|a new) [progress] clock <called> <new_clock>[[,] (with|of) <n> <parts>]
      <make> (a|a new) clock (with|of) <n> [<parts>] [<called> <new_clock>]
      <make> (a|an) [<n> <part>] <new_clock> clock
      <make> (a|an) <new_clock> clock[,] (with|of|) <n> <parts>
      <make> (a|an) <n> clock <called> <new_clock>
      <make> (a|an) <n> (<part>|box) track <called> <new_clock>
      new clock[(,|:) <new_clock>[, <n> [<parts>]]]
      new <n> <part> clock(,|:| called) <new_clock>
      <make> a {hidden:secret} [<n> <part>] clock <called> <new_clock> [with <n> <parts>]
      <make> a {hidden:secret} <new_clock> clock [with <n> <parts>]
      [new] {hidden:secret} clock(,|:| called) <new_clock>[, <n> <parts>]
  new_counter:
    slots: {who: owner, amount: value, new: name}
    needs: [new]
    weight: 1.5
    patterns: |
      <make> (a|a new) (counter|tally|tracker|count) (<called>|of) <new_thing>[[,] <starting> <n>]
      <make> (a|an) <new_thing> (counter|tally|tracker) [<starting> <n>]
      (keep track of|track|start counting|keep a count of|start tracking|count) [the|our] <new_thing>[[,] (<starting>|we have|we start with) <n>]
      new counter(,|:| for| called) <new_thing>[[,] [<starting>] <n>]
      <make> a {hidden:secret} (counter|tally) <called> <new_thing> [<starting> <n>]
      <make> a {hidden:secret} <new_thing> counter [<starting> <n>]
      (give <name>|<name> needs) a <new_thing> counter [<starting> <n>]
  tick_clock:
    slots: {amount: amount, thing: name}
    weight: 2.5
    patterns: |
      (tick|advance|mark|tick up|progress|push|step) [the] <clock> [[by] <n> [more] [<parts>]|{times:amount}|again]
      (tick|advance|mark) the clock [by <n> [<parts>]|{times:amount}]
      (mark|fill in|fill|add|tick|put|tick off) (<n> [more] <parts>|{one:amount} <part>) (on|of|to|in|onto) [the] <clock>
      (put|mark|add) <n> [more] (on|to) the {clock:thing} clock
      [the] <clock> (ticks|advances|ticks up|moves on|goes forward|ticks forward|progresses|moves forward) [[by] <n>|{times:amount}]
      [<that_is>] (<n> [more] <parts>|{one:amount} tick|<n> more) (on|to|for) [the] <clock>
      (move|push|wind) the <clock> (forward|on|ahead|along) [[by] <n> [<parts>]]
      [the] <clock> gets <n> [more] <parts>
      (tick|advance|mark) [both] [the] <clock> and [the] <clock> [[by] <n> [each]|{times:amount}]
    then: |
      [the] <clock> [by] (<n>|{times:amount})
  untick_clock:
    slots: {amount: amount, thing: name}
    patterns: |
      (untick|unmark|rewind|wind back|tick down|roll back|turn back) [the] <clock> [[by] <n> [<parts>]|{times:amount}]
      (take|erase|clear|remove|rub out|knock) (<n> <parts>|{one:amount} <part>) (off|from|of|on) [the] <clock>
      (move|wind|roll|turn|set|tick) the <clock> (back|down|backwards) [[by] <n> [<parts>]]
      [the] <clock> (goes|ticks|moves|winds) back [[by] <n>]
      (untick|unmark a segment on) the clock
  hide_counter hidden=1:
    slots: {who: owner, thing: name}
    needs: [who thing]
    secret: yes
    patterns: |
      (hide|conceal|cover up) <counter> [from (the players|the table|everyone|them|view)]
      (make|keep|mark) <counter> (secret|hidden|private|a secret|GM only|to myself|between us|invisible)
      take <counter> off the (table view|screen|players' screens|shared page)
      (stop showing|don't show|don't reveal|never show) <counter> [to (the players|anyone|them)]
      (the players|they) (shouldn't|must not|can't|don't get to) (see|know about) <counter>
      don't (let (them|the players|anyone) see|tell (them|the players) about) <counter>
      <counter> (is|should be|stays) (secret|hidden|private|for my eyes only)
  hide_counter hidden=0:
    slots: {who: owner, thing: name}
    needs: [who thing]
    secret: no
    irrevocable: yes
    patterns: |
      (reveal|unhide|unveil|expose) <counter> [to (the players|the table|everyone|them|the group)]
      show <counter> to (the players|the table|everyone|everybody|the group|the party)
      show (the players|the table|everyone|the group) <counter>
      make <counter> (public|visible|visible to everyone|open)
      let (everyone|the players|the table|them) see <counter>
      (the players|everyone) (can|may) see <counter> now
      <counter> (is no longer|isn't) (hidden|secret|a secret) [any more]
      stop hiding <counter>
  remove_counter:
    slots: {who: owner, thing: name}
    needs: [thing]
    irrevocable: yes
    patterns: |
      (delete|remove|get rid of|scrap|throw away|discard|bin|ditch) (the {clock:thing} clock|the <thing> (counter|tracker|tally)|<owned> counter)
      (delete|get rid of) (the <clock>|<owned>)
      (we're done with|I'm finished with) the ({clock:thing} clock|<thing> counter)
      (stop|quit) (tracking|counting) (<owned>|[the] <thing>)
      we don't need the ({clock:thing} clock|<thing> counter) any more
  ask_counter:
    slots: {who: owner, thing: name}
    needs: [who thing]
    query: yes
    weight: 4
    patterns: |
      how (many|much) (<hp>|<thing>) (does <name> have|has <name> got|has <name>|is <name> on|is <name> at|do we have|have we got|are there|is there) [left][?]
      (what's|what is|where's|where is) <name> (at|on|down to) [now|for <hp>][?]
      (what's|what is|what are|where's|how's|how is|how are) (<owned>|<owned_hp>|<owned_hp>|the <thing>|the <clock>|our <thing>) [at|now|looking|doing][?]
      (what's|what is) <name>'s {score:thing}[?]
      what {rank:thing} is <name>[?]
      how (hurt|injured|wounded|healthy|badly hurt|beaten up) is <name>[?]
      (how's|how is) <name> [doing|looking|holding up|faring][?]
      how are <names> (doing|looking)[?]
      (what shape|what state|what condition) is <name> in[?]
      (what conditions|which conditions|what effects) (does <name> have|are on <name>)[?]
      (what's wrong with|what is affecting|status of|status on|report on|give me the status of) <name>[?]
      is <name> [still] (standing|alive|up|hurt|okay|conscious|dead|{condition})[?]
      does <name> [still] have any <thing> [left][?]
      (check|tell me|read me|read|read out|remind me of|give me|show me|let me see|show|I want to see|let me look at|display|pull up|look at) (<counter>|<owned_hp>)
      (show me|let me see|can I see|I need to see|bring up) <counter>
      how (full|far along|high|close) is the <clock>[?]
      how many <parts> (are left on|are on|are filled on|does) the <clock>[?]
      where (does|do) the (<clock>|<thing>) stand[?]
      how (many|much) <thing> (is|are) (left|in <purse>)[?]
      (what's|how much is) in <purse>[?]
      (<owned>|<owned_hp>)?
      what does the <clock> (say|show|read|stand at)[?]
      how (many|much) (<hp>|<thing>) (is|are) <name> (down|missing|carrying)[?]
      (where are we|how are we doing) (on|with|for) (the <clock>|<thing>)[?]
    then: |
      (what about|how about) <name>[?]
  ask_party:
    query: yes
    weight: 0.7
    patterns: |
      (how's|how is|how are) (everyone|everybody|the party|the players|the group|the crew|we all) [doing|looking|holding up] [for {hit_points}][?]
      (what's|what is|what are|give me|read out|tell me|list) (everyone's|everybody's|the party's|the players') ({hit_points}|status|condition)
      (party|group|crew) (status|health|report|check)
      (who's|who is|is anyone|is anybody) (hurt|wounded|injured|low)[?]
      how (hurt|healthy) is (the party|everyone)[?]
  list_counters:
    query: yes
    weight: 0.7
    patterns: |
      (what|which) (clocks|counters|trackers) (do we have|are running|are there|are going|have we got)[?]
      (list|read|read out|give me|go through|show me|tell me|check) [all] (the|our) (clocks|counters|tallies|trackers|scores)
      (how|where) do [all] the (clocks|counters|scores) stand[?]
      (what|how) are the (scores|clocks|counters) [at|looking][?]

rules:
  hp: "{hit_points:hit_points}"
  thing: "({thing:thing}|{thing:thing}|{burden:thing}|{coin:thing})"
  coin: "{coin:thing}"
  most: "{number:most}"
  half: "{half:half}"
  party: "{party:party}"
  purse: "{purse:party}"
  to: "{person:to}"
  owned: "<name>'s <thing>"
  owned_hp: "<name>'s <hp>"
  clock: "{clock:thing} [clock]"
  counter: "(the {clock:thing} clock|the {clock:thing} clock|[the] {clock:thing}|the <thing> counter|<owned>|<owned_hp>)"
  new_clock: "{new_clock:new}"
  new_thing: "{new_thing:new}"
  some_things: "(<n> [more] <thing>|<n> <thing>|<n> <coin>|{one:amount} <thing>|<n> points of <thing>|<n> of (his|her|their) <thing>)"
  damage: >-
    (damage|damage|points of damage|points of damage|points of {damage_kind} damage|points of {damage_kind} damage|{damage_kind}
    damage|{damage_kind} damage|{damage_kind}|points of {damage_kind}|points|<hp> of damage|total damage|dmg|point of
    {damage_kind} damage|more damage|more points of damage|points of {noun} damage|damage in total)
  where: "(in the (ribs|chest|leg|shoulder|side|gut)|across the (back|face|arm)|square in the {noun}|from behind|again|twice|hard|with {weapon})"
  awake: "([is|she's|he's] [now] (conscious|awake|back up|back on (his|her) feet|alive|up again)|wakes up|comes round|gets up)"
  harm: "(<n> <damage>|<n> <damage>|<n> <damage>|<n>|(another|an additional|a total of|an extra|a further|a whopping|only|just|a good) <n> <damage>)"
  two_harms: "(<n> [points of] {damage_kind} [damage][,] (and|plus|and another|and an additional|as well as|+) {number:more} [points of] {damage_kind} [damage]|<n> [<damage>] (plus|+|and then another) {number:more} [<damage>])"
  healing: "(<n>|<n> <hp>|<n> <hp>|<n> points|(another|an additional|a total of) <n> <hp>|<n> points of (damage|healing|health))"
  you_take: >-
    (you take|you take|you take|you suffer|you're going to take|you end up taking|you also take|you still take|you'll take|you
    only take|you're taking|you do take|you go ahead and take|you get hit for|you both take|you're hit for)
  that_is: "(that's|that is|so that's|that'll be|it's|that makes|that does|it does|that's going to be|this is|make that|that comes to)"
  from: "(from (the|that) ({weapon_word}|{noun})|from <helper>|from <helper>'s {weapon_word}|<as>|as well|this time|in total|this round|to the (face|chest|leg|back)|for the first hit|on top of that|as <other_n> {noun}s (hit|land|strike|slam into (him|her|you))|from <other_n> (arrows|bolts|hits)|from the fall|because {reason}|after resistance|on a <other_n> to hit)"
  saving: "(you failed|you fail the save|you made your save|with a <other_n>|that hits|that's a fail|you rolled a <other_n>|you're in the blast|you fall <other_n> feet|{talk_piece})"
  stumbles: "(falls <other_n> feet|fails the save|rolls a <other_n>|steps on the trap|is caught in the blast|slips|fails|walks into the {noun}|gets hit|doesn't dodge|can't get out of the way|moves <other_n> feet|misses the jump|is too slow)"
  striker: "(<helper>|<helper>|<helper>|it|he|she|that|that one|the {weapon_word}|<helper>'s {weapon_word}|the first one|the second attack|the {noun})"
  strikes: >-
    (hits|hits|strikes|bites|stabs|slams|smacks|shoots|claws|burns|punches|slashes|kicks|blasts|hit|stabbed|crits|clobbers|whacks|catches|gets|
    zaps|mauls|slams into|cuts|gores|nails|tags|bashes|wallops|scorches|grazes|skewers|smashes|lays into|connects with|damages|headbutts|rakes|pummels|impales|swipes|lashes|crushes|pierces|spears|stings|rams)
  make: "(make|create|start|add|set up|draw|begin|open|put up|I need|I want|give me|let's have|we need|put down)"
  part: "(part|segment|step|tick|piece|slice|section|wedge)"
  parts: "(parts|segments|segments|ticks|ticks|steps|slices|sections|pieces|boxes)"
  called: "(called|called|named|for|for the|labelled|, call it|titled)"
  starting: "(at|starting at|starting from|from|set to|with|beginning at)"

lists:
  hit_points: [hit points, hit points, hit points, hit points, HP, hp, health, hitpoints, hit point, health points, life points, HPs]
  slots: ["(first|second|third|1st|2nd|3rd|fourth)[-| ]level [spell] (slots|slot)", "level (one|two|3|2) [spell] (slots|slot)", spell slots]
  temporary: ["(temporary|temp) {hit_points}", "(temporary|temp) {hit_points}", THP, temp, temps]
  half: [half]
  halved: [halved, halve it, halve that, cut in half, half of that, at half]
  halve: [halve]
  multiple: [double, twice, triple, a quarter, a third, three times, up to, at most]
  beyond: [doubled, times two, per round, each round, every turn, for each hit, at the start of every turn, tripled, "minus (his|her|their) armour", twice, quartered, per level, ignoring temporary ones]
  brief: [short, quick, brief]
  one: [a, an, one, another, a, one more]
  none: [zero, zero, "no"]
  times: [once, twice, twice, once more, "{small} times", thrice]
  reset: [reset, reset, empty, clear, wipe, zero]
  all: [all]
  out_of: [out of]
  resisting: ["(he|she|it) (has resistance|is resistant|resists it|resists|saves for half|takes half)", "(has resistance|resists it|resists)"]
  resisted: [with resistance, resisted, before resistance, save for half]
  current: [the current player, whoever is up, the active player, whoever's turn it is]
  party: [the party, the crew, the group, the gang, the team]
  purse: [the purse, the party purse, the party fund, the shared purse, the kitty, the pot, the group fund, the party's purse, the treasury]
  coin: [gold, gold, gold, silver, coin, coins, gold pieces, gp, credits, copper, crowns, dollars, platinum, silver pieces, XP, experience, experience points, marks, shillings]
  burden: [stress, stress, stress, heat, harm, strain, exhaustion, fatigue, corruption, trauma, doom, dread, wounds, fear, shock, insanity, debt, suspicion, hunger, tension, shame, paradox, taint]
  rank: [level, level, level, tier, rank]
  score: [armour class, armor class, AC, speed, strength, dexterity, wisdom, passive perception, luck, sanity, defence, level, morale, reputation, willpower, armour, spell save DC, proficiency bonus, toughness]
  thing: [arrows, torches, rations, bolts, potions, healing potions, spell slots, "{slots}", "{slots}", ki, ki points, luck, luck points, inspiration, fate points, hero points, mana, ammo, bullets, supplies, hit dice, sorcery points, rages, charges, sanity, hope, momentum, rep, favours, bennies, tokens, water, fuel, oil, daggers, stamina, willpower, focus, grit, edge, load, morale, death saves, legendary actions, action points, clues, victory points, arrow, torch, potion, ration, spell slot, "{noun}", "{noun}", "{noun}s", "{noun} points"]
  new_thing: ["{thing}", "{burden}", "{coin}"]
  clock: [alarm, alarm, doom, ritual, suspicion, guards, reinforcements, escape, heist, fire, storm, alert, vault, pursuit, collapse, betrayal, plague, flood, war, progress, trust, city watch, rising water, dragon fire, the cult's plan, guards arrive, bridge collapses, the duke finds out, end of the world, the ship is sinking, "{noun}", "{noun}", "{noun} {noun}", "the {noun} is {participle}", "the {noun} {verb_s}", "{noun} of the {noun}"]
  new_clock: ["{clock}"]
  damage_kind: [fire, cold, slashing, piercing, bludgeoning, poison, necrotic, psychic, force, lightning, radiant, acid, thunder, ice, falling, magical, holy, divine, frost, crushing, sneak attack, electric, burn, shadow, physical, sonic, bleed, energy, explosive]
  damage_dice: ["{small}d{sides}", "{small}d{sides}+{small}", "{small} d {sides}", "{small} d {sides} plus {small}", "a d{sides}", "d{sides}", "{small}d{sides} plus {small}", "{small}d{sides}-{small}"]
  weapon_word: [sword, axe, arrow, blade, fireball, trap, blast, spell, bite, claw, tail, hammer, dagger, explosion, bolt, attack, breath, spear, poison, flames, boulder, greatsword, club, ray]
  weapon: ["(his|her|its|a|the) {weapon_word}"]
  cure: [a potion, a healing potion, cure wounds, healing word, a bandage, the spell, lay on hands, a healing spell, a medkit, second wind, a prayer]
  purchase: [a sword, the room, rope, a horse, drinks, the bribe, supplies, a map, "(a|the) {noun}"]
  reason: [of resistance, you're raging, she saved, he resists, of the shield, of the armour, it is resistant]

known: {thing: [thing, any_word, slots, coin, burden, rank, score, clock, hit_points]}
