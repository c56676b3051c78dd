# Words that the voices get wrong, each with a plain spelling that they get right. Only the sound
# changes. To add or override one, put a file like this in the data folder: see docs/narration.md.
format: 1
words:
  # Owen's Latin, as it was taught in his schooldays
  Dulce et decorum est: Dool-kay et dekorum esst
  Dulce et decorum: Dool-kay et dekorum
  Dulce: Dool-kay
  pro patria mori: pro pattria morry

  # People
  McCrae: McCray
  Whitford-Blythe: Whitford Blithe

  # Places
  Aisne: Ane
  Amiens: Ammy-an
  Boulogne: Boo-loin
  Loos: Lohss
  Passchendaele: Passion-dale
  Somme: Som
  Thiepval: Teep-val
  Vimy: Veemy
  Ypres: Eepra

  # The war
  Boche: Bosh
  CCS: see see ess
  phosgene: foz-jeen
  WW1: World War One
  WWI: World War One
  WW2: World War Two
  WWII: World War Two
