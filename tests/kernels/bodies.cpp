// The four bodies and the quantizer as C functions, for test_bodies.py.
#define KQ_WITH_RUNTIME

#include "kquant/decode.hip"
#include "kquant/quantize.hip"

extern "C" void quantize(kq::BlockQ8K* tokens, const float* activations, int count) {
  const kq::Grid grid = {kq::CeilDiv(count, kq::kQuantizeThreads / kq::kWarp), kq::kQuantizeThreads, 0};
  kq::Launch(kq::QuantizeQ8K, grid, {}, nullptr, tokens, activations, kq::Shape{1, 0, count}, 1);
}

#define BODY(name, Block)                                                                              \
  extern "C" void name(float* dots, const kq::Block* weights, const kq::BlockQ8K* tokens, int count) { \
    for (int i = 0; i < count; ++i) dots[i] = kq::name(weights[i], tokens[i]);                         \
  }

BODY(DotQ4K, BlockQ4K)
BODY(DotQ6K, BlockQ6K)
BODY(DotQ6KSmallPrivate, BlockQ6K)
BODY(DotQ6KDp4a, BlockQ6K)
