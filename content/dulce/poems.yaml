# Where `companion setup` finds the poems. Their texts are never kept here.
# The GITenberg books carry Project Gutenberg's licence; Standard Ebooks dedicates its work under CC0.
# Sonnets are cut into 8 and 6 verses, so that two readers can share one.
# A poem's own sha256 is that of its file in the cache, and tells a whole one from a damaged one.
format: 1
poems:
  brooke-1:
    book: &brooke
      path: GITenberg/1914-and-Other-Poems_33902/9dc53773ee6e381ec4455da0e71afef011e2251c/33902.txt
      sha256: 3fb92fd2ebe9358cf2aab7d2dac25343a26d80452bf53ccbca75915a37582dff
    first_line: 166
    last_line: 180
    stanzas: [8, 6]
    sha256: 6d0a8a0f243c619968520f11d7b21bcb46b477c8b34123ab137d70c717d478d2
  brooke-2:
    book: *brooke
    first_line: 209
    last_line: 223
    stanzas: [8, 6]
    sha256: aebc8533aff8fe6306d40ddc6dfa022f7a9c1968ffd15d2403deea04a129dbef
  brooke-3:
    book: *brooke
    first_line: 253
    last_line: 267
    stanzas: [8, 6]
    sha256: 1415212b58670788a96c5c3cbd465f4ebf73b165d7ab97db2d11dc255c22d8cc
  poem-1:
    book:
      path: GITenberg/In-Flanders-Fields-and-Other-Poems_353/0f4892f60cc80d1ef3e8dc843353f0b95ad0cd26/353.txt
      sha256: df3e7d81a915d3126c688e03f56aeac74470ec3dff00012a75787d97fbe5f9bb
    first_line: 207
    last_line: 223
    stanzas: [5, 4, 6]
    sha256: b17dba58a66cfefb580b8740015ca546345fa4547651bd6180fbeb2fb3fe2070
  poem-3:
    book:
      path: standardebooks/wilfred-owen_poetry/29818198e31bf428b7afe664763921cf534c2566/src/epub/text/poetry.xhtml
      sha256: aba413dac2ad480c25b3d4d9a39eaf114aa2fd9cf519a950f8113292bf70b0ac
    first_line: 379
    last_line: 440
    stanzas: [8, 6, 2, 12]
    sha256: b92bdc4852cbac31ea7174f95c36a76cbcd7980e71eecfd3e0a7597f8954c56b
  poem-4:
    book:
      path: GITenberg/Marlborough-and-Other-Poems_67791/ad3f6bb2b1c81dc832e7a5d5a823fb69769e8f32/67791-0.txt
      sha256: c0964c08738eb4034f1e723ce1311d6e934d08539db16fd5b4026e55a916f1ef
    first_line: 1586
    last_line: 1599
    stanzas: [8, 6]
    sha256: 33eb1de73b07cc41c58e13a67050cd31f08c51838c51ef317cf6f80e2963fe8d
  poem-5:
    book:
      path: GITenberg/Counter-Attack-and-Other-Poems_8930/26c24dd3028b2c9d199899cb4ae0a11bd78e3533/8930-8.txt
      sha256: 310efd71e4f2c0d847f98d7a00eced55856c7406aeca4a28622a8ddc94895729
      encoding: iso-8859-1
    first_line: 820
    last_line: 833
    stanzas: [8, 6]
    sha256: ff11ff42f2dc31ad35b956d389bf5e5837688e0edf859f841536c31af5aedd3a
    restricted: yes
