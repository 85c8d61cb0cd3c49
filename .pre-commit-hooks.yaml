- id: trtmatrix-api-check
  name: trtmatrix api check
  description: Finds uses of what a TensorRT or CUDA release has removed.
  entry: trtmatrix api check
  language: python
  files: \.(pyi?|c|cc|cpp|cxx|cu|h|hh|hpp|hxx|cuh|inl|ipp|tpp)$
  require_serial: true
