# What `companion setup` downloads. Sources are tried in order, and every file must match its hash.
# A voice's licence is that of its recordings, and is held against the voice's model card.
format: 1
models:
  whisper-tiny:
    kind: whisper
    about: checks what was said
    licence: Apache-2.0
    by_default: yes
    sources:
      - https://huggingface.co/openai/whisper-tiny.en/resolve/87c7102498dcde7456f24cfd30239ca606ed9063
    files:
      config.json:
        size: 1937
        sha256: b5366317df280f79e6cc366f259f379674f81a8721d458acf2e00680ccb10b1d
      model.safetensors:
        size: 151060136
        sha256: db59695928ded6043adaef491a53ef4e12da9611184d77c53baa691a60b958ad
      tokenizer.json:
        size: 2405679
        sha256: 5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0

  whisper-base:
    kind: whisper
    about: a second opinion on doubtful commands
    licence: Apache-2.0
    by_default: yes
    sources:
      - https://huggingface.co/openai/whisper-base.en/resolve/911407f4214e0e1d82085af863093ec0b66f9cd6
    files:
      config.json:
        size: 1937
        sha256: 160c1df40a60d4ef5a6014d536fd845c33aabfd1f318458ac7f87cfe91ebbe76
      model.safetensors:
        size: 290401888
        sha256: d4dd5542fd6a1d35639e21384238f3bfe6c557c849d392b5905d33ee29e71db5
      tokenizer.json:
        size: 2405679
        sha256: 5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0

  minilm:
    kind: sentences
    about: understands your own words
    licence: Apache-2.0
    by_default: yes
    sources:
      - https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/751bff37182d3f1213fa05d7196b954e230abad9
    files:
      onnx/model_quantized.onnx:
        size: 22972370
        sha256: afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1
      tokenizer.json:
        size: 711661
        sha256: da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0

  reranker:
    kind: reranker
    about: finds the answer in your rulebook
    licence: Apache-2.0
    by_default: yes
    sources:
      - https://huggingface.co/cross-encoder/ms-marco-MiniLM-L6-v2/resolve/233902d25c440f23af6f7d6e94d2946bac0bee0a
    files:
      config.json:
        size: 794
        sha256: 380e02c93f431831be65d99a4e7e5f67c133985bf2e77d9d4eba46847190bacc
      model.safetensors:
        size: 90870598
        sha256: 821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae
      tokenizer.json:
        size: 711396
        sha256: d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66

  vosk-en:
    kind: vosk
    about: a second ear beside the spotter
    licence: Apache-2.0
    by_default: yes
    sources:
      - https://alphacephei.com/vosk/models
      - https://huggingface.co/rhasspy/vosk-models/resolve/main/en
    files:
      # This size and hash are those that other projects publish; they were not computed here.
      vosk-model-small-en-us-0.15.zip:
        size: 41205931
        sha256: 30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498

  en_US-john-medium:
    kind: voice
    about: a man's voice, American
    licence: public domain
    by_default: yes
    sources:
      - https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/john/medium
    card: https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_US/john/medium/MODEL_CARD
    files:
      en_US-john-medium.onnx:
        size: 63531379
        sha256: 789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988
      en_US-john-medium.onnx.json:
        size: 4965
        sha256: af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a

  en_US-ljspeech-medium:
    kind: voice
    about: a woman's voice, American
    licence: public domain
    by_default: yes
    sources:
      - https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/ljspeech/medium
    card: https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_US/ljspeech/medium/MODEL_CARD
    files:
      en_US-ljspeech-medium.onnx:
        size: 63531379
        sha256: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22
      en_US-ljspeech-medium.onnx.json:
        size: 4972
        sha256: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860

  en_GB-cori-high:
    kind: voice
    about: a woman's voice, British, slow to render
    licence: public domain
    sources:
      - https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_GB/cori/high
    card: https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_GB/cori/high/MODEL_CARD
    files:
      en_GB-cori-high.onnx:
        size: 114219352
        sha256: 470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903
      en_GB-cori-high.onnx.json:
        size: 4963
        sha256: 9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec

  kokoro:
    kind: kokoro
    about: a clearer voice for readings, rendered ahead
    licence: Apache-2.0
    sources:
      - https://huggingface.co/onnx-community/Kokoro-82M-v1.0-ONNX/resolve/1939ad2a8e416c0acfeecc08a694d14ef25f2231
    files:
      # The speakers' hashes were computed from the same files in the npm package kokoro-js 1.2.1.
      voices/af_bella.bin:
        size: 522240
        sha256: f69d836209b78eb8c66e75e3cda491e26ea838a3674257e9d4e5703cbaf55c8b
      voices/am_fenrir.bin:
        size: 522240
        sha256: c27989f741f7ee34d273a39d8a595cc0837d35f5ced9a29b7cc162614616df43
      voices/bf_emma.bin:
        size: 522240
        sha256: 669fe0647f9dd04fcab92f1439a40eeb4c8b4ab1f82e4996fe3d918ce4a63b73
      voices/bm_george.bin:
        size: 522240
        sha256: c4b235a4c1f2cd3b939fed08b899ce9385638b763f7b73a59616c4fc9bd6c9bc
      tokenizer.json:
        size: 3497
        sha256: 77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34
      onnx/model.onnx:
        size: 325532232
        sha256: 8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb
