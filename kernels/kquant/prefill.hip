// Prefill with independent warps. Each owns one 16 x 16 tile of the output and its own slice of shared memory, where it
// unpacks its 16 rows, four lanes to a row. Warps that need the same rows or tokens each load them again.
#include "tile.h"

namespace kq {

constexpr int kWmmaTile = 16;

template <int kWarps, typename OutT, typename Block>
__device__ inline void MultiplyOwnTile(OutT* out, const Block* weights, const BlockQ8K* tokens, Shape shape) {
  const int lane = ThreadIndex() % kWarp, warp = ThreadIndex() / kWarp;
  const int index = BlockIndex() * kWarps + warp, across = CeilDiv(shape.m, kWmmaTile);
  const int first_row = index / across * kWmmaTile, first_token = index % across * kWmmaTile;
  Unpacked* rows = SharedMemory<Unpacked>() + warp * kWmmaTile;
  AwaitPreviousKernel();
  if (first_row >= shape.n) return;

  WarpTile<Block, kWmmaTile, kWmmaTile> tile;
  for (int s = 0; s < shape.superblocks; ++s) {
#pragma unroll
    for (int pass = 0; pass < kWmmaTile * kSlices / kWarp; ++pass) {
      const int r = (pass * kWarp + lane) / kSlices;
      UnpackInto(rows[r], weights[size_t(Min(first_row + r, shape.n - 1)) * shape.superblocks + s], lane % kSlices);
    }
    SyncWarp();
    tile.template Add<false>(rows, tokens + s * TilePitch(shape.m) + first_token);
    SyncWarp();
  }
  tile.Store(out, shape, first_row, first_token);
}

template <typename OutT, int kWarps>
__global__ void __launch_bounds__(kWarps* kWarp)
    KQuantGemmKWmmaQ4K(OutT* out, const BlockQ4K* weights, const BlockQ8K* tokens, Shape shape) {
  MultiplyOwnTile<kWarps>(out, weights, tokens, shape);
}

template <typename OutT, int kWarps>
__global__ void __launch_bounds__(kWarps* kWarp)
    KQuantGemmKWmmaQ6K(OutT* out, const BlockQ6K* weights, const BlockQ8K* tokens, Shape shape) {
  MultiplyOwnTile<kWarps>(out, weights, tokens, shape);
}

template __global__ void KQuantGemmKWmmaQ4K<float, 4>(float*, const BlockQ4K*, const BlockQ8K*, Shape);
template __global__ void KQuantGemmKWmmaQ4K<float, 8>(float*, const BlockQ4K*, const BlockQ8K*, Shape);
template __global__ void KQuantGemmKWmmaQ6K<float, 4>(float*, const BlockQ6K*, const BlockQ8K*, Shape);
template __global__ void KQuantGemmKWmmaQ6K<float, 8>(float*, const BlockQ6K*, const BlockQ8K*, Shape);

}  // namespace kq
