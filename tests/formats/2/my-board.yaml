# One RGB lamp, an active buzzer and three buttons.
# Numbers are GPIO (BCM) numbers, not positions on the header.
format: 1

rgb:
  green: 23
  blue: 24
  red: 25
  active_high: yes  # no if the long leg goes to 3.3 V (common anode)

buzzer:
  pin: 16
  kind: active
  active_high: yes  # no for a module that sounds when its pin is low

# Each button joins its pin to ground.
buttons:
  talk: 5
  next: 6
  stop: 26
