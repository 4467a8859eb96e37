// Cooperative decode, for rows of any length. Block b takes the rows b, b + blocks, ..., so the grid as a whole reads
// memory in order. Each warp takes a strip of eight superblocks of those rows and streams it, with coalesced loads,
// through a ring of its own in shared memory. Lane i holds slice i % 4 of the strip's superblock i / 4, and keeps that
// slice of the activations in registers from row to row. The warps meet only once, to add up their strips.
#include "slice.h"
#include "staging.h"

namespace kq {

constexpr int kStrip = kWarp / kSlices;
constexpr int kCoopMaxWarps = 9;     // one strip each at K = 17408; longer rows go round again
constexpr int kCoopMaxRows = kWarp;  // lane i keeps the sum of the block's row i
constexpr int kCoopStages = kCopiesAreAsync ? 6 : 1;
constexpr int kCoopTokens = 4;  // served by one pass over the weights

template <typename Block>
struct CoopWarp {
  alignas(16) char ring[kCoopStages][StagedBytes<Block>(kStrip)];
  float sums[kCoopTokens][kCoopMaxRows];
};

// `blocks` is the size of the grid: N, or a multiple of 8, so that all the rows of a block are aligned alike.
template <typename OutT, typename Block>
__global__ void __launch_bounds__(kCoopMaxWarps* kWarp)
    KQuantGemmKCoop(OutT* out, const Block* weights, const BlockQ8K* tokens, Shape shape, int blocks) {
  const int lane = ThreadIndex() % kWarp, warp = ThreadIndex() / kWarp, warps = BlockThreads() / kWarp;
  const int rows = CeilDiv(shape.n - BlockIndex(), blocks);
  const size_t step = size_t(blocks) * shape.superblocks;
  CoopWarp<Block>* shared = SharedMemory<CoopWarp<Block>>();
  CoopWarp<Block>& own = shared[warp];
  AdmitNextKernel();

  for (int first_token = 0; first_token < shape.m; first_token += kCoopTokens) {
    const int token_count = Min(kCoopTokens, shape.m - first_token);
    for (int t = 0; t < token_count; ++t) own.sums[t][lane] = 0;

    for (int first = warp * kStrip; first < shape.superblocks; first += warps * kStrip) {
      const int count = Min(kStrip, shape.superblocks - first), s = Min(lane / kSlices, count - 1);
      const Block* strip = weights + size_t(BlockIndex()) * shape.superblocks + first;
      const int skew = Skew(strip);
      const int final_row =
          first + count == shape.superblocks && (shape.n - 1) % blocks == BlockIndex() ? rows - 1 : -1;
      const auto stage = [&](int slot, int row) {
        if (row < rows) StageBlocks<kStrip>(own.ring[slot], strip, skew, count, row == final_row, lane);
        CommitCopies();
        strip += step;
      };
#pragma unroll 1
      for (int row = 0; row < kCoopStages; ++row) stage(row, row);

      AwaitPreviousKernel();  // only now: the ring fills while the activations are being quantized
      const BlockQ8K* own_tokens = tokens + (first + s) * shape.m + first_token;
      TokenSlice token = LoadTokenSlice<Block>(*own_tokens, lane % kSlices);
      for (int row = 0, slot = 0; row < rows; ++row, slot = slot + 1 == kCoopStages ? 0 : slot + 1) {
        AwaitCopies<kCoopStages - 1>();
        SyncWarp();
        const Slice slice = UnpackSlice(StagedBlocks<Block>(own.ring[slot], skew)[s], lane % kSlices);
        SyncWarp();
        stage(slot, row + kCoopStages);
        const auto add = [&](int t, const TokenSlice& values) {
          const float dot = DotSlice<Block>(slice, values);
          const float sum = WarpSum(lane / kSlices < count ? dot : 0.0f);
          if (lane == row) own.sums[t][row] += sum;
        };
        add(0, token);
#pragma unroll 1
        for (int t = 1; t < token_count; ++t) add(t, LoadTokenSlice<Block>(own_tokens[t], lane % kSlices));
      }
    }

    SyncBlock();
    for (int t = warp; t < token_count && lane < rows; t += warps) {
      float sum = 0;
      for (int w = 0; w < warps; ++w) sum += shared[w].sums[t][lane];
      out[size_t(first_token + t) * shape.n + BlockIndex() + lane * blocks] = OutT(sum);
    }
    SyncBlock();
  }
}

template __global__ void KQuantGemmKCoop<float, BlockQ4K>(float*, const BlockQ4K*, const BlockQ8K*, Shape, int);
template __global__ void KQuantGemmKCoop<float, BlockQ6K>(float*, const BlockQ6K*, const BlockQ8K*, Shape, int);

}  // namespace kq
