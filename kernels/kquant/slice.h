// A slice is a quarter of a superblock: four runs, chosen so that no packed byte belongs to two slices. It is the
// share of one lane wherever lanes cooperate on a superblock.
#pragma once

#include "formats.h"
#include "lanes.h"

namespace kq {

constexpr int kSlices = 4;

// Run i is worth d * scales[i] * q - dmin * mins[i], with q as signed bytes.
struct Slice {
  Words<4> q[4];
  int scales[4], mins[4];
  float d, dmin;
};

template <typename Block>
constexpr bool kHasMins = false;
template <>
inline constexpr bool kHasMins<BlockQ4K> = true;

template <typename Block>
constexpr int kRunsPerScale = kHasMins<Block> ? 2 : 1;

// Which of the superblock's sixteen runs is run i of this slice.
template <typename Block>
__device__ inline int RunOf(int slice, int i) {
  return kHasMins<Block> ? 4 * slice + i : 8 * (slice / 2) + 2 * i + slice % 2;
}

__device__ inline Slice UnpackSlice(const BlockQ4K& block, int slice) {
  // Groups 0-3 keep their scales in the low six bits of word 1, and their mins in those of word 2. Groups 4-7 keep
  // their low four bits in the nibbles of word 3, and their high two in what words 1 and 2 have left.
  const Words<4> head = Load<4>(&block);
  const uint32_t six = 0x3f3f3f3f, four = 0x0f0f0f0f, two = 0x30303030;
  uint32_t scales = slice < 2 ? head.at[1] & six : (head.at[3] & four) | (head.at[1] >> 2 & two);
  uint32_t mins = slice < 2 ? head.at[2] & six : (head.at[3] >> 4 & four) | (head.at[2] >> 2 & two);
  scales >>= 16 * (slice % 2);
  mins >>= 16 * (slice % 2);

  const Words<4> packed[2] = {Load<4>(block.qs + 32 * slice), Load<4>(block.qs + 32 * slice + 16)};
  Slice unpacked;
#pragma unroll
  for (int i = 0; i < 4; ++i) {
#pragma unroll
    for (int w = 0; w < 4; ++w) unpacked.q[i].at[w] = packed[i % 2].at[w] >> 4 * (i / 2) & four;
    unpacked.scales[i] = scales >> 8 * (i / 2) & 0xff;
    unpacked.mins[i] = mins >> 8 * (i / 2) & 0xff;
  }
  unpacked.d = HalfToFloat(uint16_t(head.at[0]));
  unpacked.dmin = HalfToFloat(uint16_t(head.at[0] >> 16));
  return unpacked;
}

__device__ inline Slice UnpackSlice(const BlockQ6K& block, int slice) {
  const uint8_t* ql = block.ql + 64 * (slice / 2) + 16 * (slice % 2);
  const Words<4> low[2] = {LoadUnaligned(ql), LoadUnaligned(ql + 32)};
  const Words<4> high = LoadUnaligned(block.qh + 32 * (slice / 2) + 16 * (slice % 2));
  Slice unpacked;
#pragma unroll
  for (int i = 0; i < 4; ++i) {
    // With q in the top six bits of a byte, flipping the sign bit gives 4 * (q - 32): no bytewise subtraction.
#pragma unroll
    for (int w = 0; w < 4; ++w) {
      const uint32_t nibbles = i < 2 ? low[i % 2].at[w] << 2 : low[i % 2].at[w] >> 2;
      unpacked.q[i].at[w] = (nibbles & 0x3c3c3c3c) | ((high.at[w] ^ 0xaaaaaaaa) << (6 - 2 * i) & 0xc0c0c0c0);
    }
    unpacked.scales[i] = block.scales[RunOf<BlockQ6K>(slice, i)];
    unpacked.mins[i] = 0;
  }
  unpacked.d = 0.25f * HalfToFloat(block.d);
  unpacked.dmin = 0;
  return unpacked;
}

// The activations that a slice meets.
struct TokenSlice {
  Words<4> q[4];
  int sums[2];  // of runs 0-1 and 2-3, which share a min
  float d;
};

template <typename Block>
__device__ inline TokenSlice LoadTokenSlice(const BlockQ8K& token, int slice) {
  TokenSlice loaded = {};
#pragma unroll
  for (int i = 0; i < 4; ++i) loaded.q[i] = Load<4>(token.qs + 16 * RunOf<Block>(slice, i));
  if constexpr (kHasMins<Block>) {
    const Words<2> pairs = Load<2>(token.bsums + 4 * slice);
#pragma unroll
    for (int i = 0; i < 2; ++i) loaded.sums[i] = int16_t(pairs.at[i]) + int16_t(pairs.at[i] >> 16);
  }
  loaded.d = token.d;
  return loaded;
}

template <typename Block>
__device__ inline float DotSlice(const Slice& weights, const TokenSlice& token) {
  int scaled = 0;
#pragma unroll
  for (int first = 0; first < 4; first += kRunsPerScale<Block>) {
    int sum = 0;
#pragma unroll
    for (int w = 0; w < 4 * kRunsPerScale<Block>; ++w) {
      sum = Dot4(weights.q[first + w / 4].at[w % 4], token.q[first + w / 4].at[w % 4], sum);
    }
    scaled += weights.scales[first] * sum;
  }
  float dot = weights.d * float(scaled);
  if constexpr (kHasMins<Block>) {
    dot -= weights.dmin * float(weights.mins[0] * token.sums[0] + weights.mins[2] * token.sums[1]);
  }
  return token.d * dot;
}

}  // namespace kq
