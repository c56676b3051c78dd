"""The user's own rulebooks: taking one in, and looking things up in it."""

RERANKER = "reranker"
RERANKER_FILES = ("model.onnx", "tokenizer.json", "embeddings.npy")
