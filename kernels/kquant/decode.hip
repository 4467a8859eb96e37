// Decode with a superblock to each lane. A warp owns one row of weights, and lane i takes its superblocks i, i + 32,
// ... Neighbouring lanes read 144 or 210 bytes apart, so the loads do not coalesce: see cooperative.hip.
#include "dot.h"

namespace kq {

// The values of Fmt. They are part of the kernels' names, in traces and in claims.
constexpr int kFmtQ4K = 0, kFmtQ6KScalar = 2, kFmtQ6KSmallPrivate = 3, kFmtQ6KDp4a = 4;

constexpr int kDecodeThreads = 128;

template <int Fmt>
__device__ inline float DotSuperblock(const void* weights, size_t index, const BlockQ8K& token) {
  if constexpr (Fmt == kFmtQ4K) {
    return DotQ4K(static_cast<const BlockQ4K*>(weights)[index], token);
  } else if constexpr (Fmt == kFmtQ6KScalar) {
    return DotQ6K(static_cast<const BlockQ6K*>(weights)[index], token);
  } else if constexpr (Fmt == kFmtQ6KSmallPrivate) {
    return DotQ6KSmallPrivate(static_cast<const BlockQ6K*>(weights)[index], token);
  } else {
    static_assert(Fmt == kFmtQ6KDp4a, "no such body");
    return DotQ6KDp4a(static_cast<const BlockQ6K*>(weights)[index], token);
  }
}

template <typename OutT, int Fmt>
__global__ void __launch_bounds__(kDecodeThreads)
    KQuantGemmK(OutT* out, const void* weights, const BlockQ8K* tokens, Shape shape) {
  const int lane = ThreadIndex() % kWarp;
  const int row = BlockIndex() * (kDecodeThreads / kWarp) + ThreadIndex() / kWarp;
  AwaitPreviousKernel();
  if (row >= shape.n) return;
  for (int token = 0; token < shape.m; ++token) {
    float sum = 0;
    for (int s = lane; s < shape.superblocks; s += kWarp) {
      sum += DotSuperblock<Fmt>(weights, size_t(row) * shape.superblocks + s, tokens[s * shape.m + token]);
    }
    sum = WarpSum(sum);
    if (lane == 0) out[size_t(token) * shape.n + row] = OutT(sum);
  }
}

template __global__ void KQuantGemmK<float, kFmtQ4K>(float*, const void*, const BlockQ8K*, Shape);
template __global__ void KQuantGemmK<float, kFmtQ6KScalar>(float*, const void*, const BlockQ8K*, Shape);
template __global__ void KQuantGemmK<float, kFmtQ6KSmallPrivate>(float*, const void*, const BlockQ8K*, Shape);
template __global__ void KQuantGemmK<float, kFmtQ6KDp4a>(float*, const void*, const BlockQ8K*, Shape);

}  // namespace kq
