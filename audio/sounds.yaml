# The background sounds that `companion setup` fetches. Each is asked for by its names.
# They come from the Blanket app, whose SOUNDS_LICENSING.md has their sources; most were looped by Porrumentzio.
format: 1
folder: rafaelmardojai/blanket/8b1c27aedde1d6ad8053ce5ad351a2924bcdb766/data/resources/sounds
sounds:
  birds.ogg:
    names: [birds, birdsong]
    credit: kvgarlic, CC0
    size: 3063230
    sha256: e59b19c2a377d5835d07e7ec8f8c876b9f40ae7f703738b55d616ef96a1638b2
  boat.ogg:
    names: [boat]
    credit: Falcet, CC0
    size: 635043
    sha256: e6f3565750e2d3dd0dcb5bd3f826c10e302df4d1d044dd177af0707abe027dea
  coffee-shop.ogg:
    names: [coffee shop, cafe, tavern]
    credit: stephan, public domain
    size: 265612
    sha256: 397b5d95f06df69ba2989147cf9c37a417b2dc5950c1a16fbe6be6fa372d25ef
  fireplace.ogg:
    names: [fire, fireplace]
    credit: ezwa, public domain
    size: 325065
    sha256: a6395379a32c2dc30dd870c4571ded4a5311435aacfe354b3a82a9b3ab98620b
  rain.ogg:
    names: [rain]
    credit: alex36917, CC BY
    size: 3133874
    sha256: b84c1daf259a24283be40b7663656d17676df4eb60c1e0332820570db891848a
  storm.ogg:
    names: [storm, thunder]
    credit: Digifish music, CC BY
    size: 486147
    sha256: 7e2a9bee62273b1deb169b6f7a308b70ead6ae450d3f6c75b854a44e4bef7b5a
  summer-night.ogg:
    names: [summer night, crickets]
    credit: Lisa Redfern, public domain
    size: 612962
    sha256: 2eb2efb8f5c6733e74dc8546f2ecfac40407e8242a9eed96a72e0fc68790ac6f
  train.ogg:
    names: [train]
    credit: SDLx, CC BY 3.0
    size: 126212
    sha256: b749ecf8f04842075c061e2f5572c85b2827d9ecc0670476f3339a9288bb4d71
  waves.ogg:
    names: [waves, ocean]
    credit: Luftrum, CC BY
    size: 2765739
    sha256: 20e1aec7c7542f71645275871650881ea33bc92bd9816b243ea920bb1daa51a0
  wind.ogg:
    names: [wind]
    credit: felix.blume, CC0
    size: 289537
    sha256: cfdc81be69cd5f434ebfeb708bdf094725f3052d76691f550ff0e10eee3e32d2
