// The four bodies: the inner product of one superblock of weights with one of activations, all in one lane.
#pragma once

#include "slice.h"

namespace kq {

template <typename Block>
__device__ inline float DotBySlices(const Block& weights, const BlockQ8K& token) {
  float dot = 0;
#pragma unroll
  for (int slice = 0; slice < kSlices; ++slice) {
    dot += DotSlice<Block>(UnpackSlice(weights, slice), LoadTokenSlice<Block>(token, slice));
  }
  return dot;
}

// Q4_K with the 4-way dot instruction, 64 times.
__device__ inline float DotQ4K(const BlockQ4K& weights, const BlockQ8K& token) { return DotBySlices(weights, token); }

// Q6_K with the 4-way dot instruction, 64 times.
__device__ inline float DotQ6KDp4a(const BlockQ6K& weights, const BlockQ8K& token) {
  return DotBySlices(weights, token);
}

// Value 128 * half + 32 * quarter + i of a Q6_K superblock, before scaling.
__device__ inline int ValueQ6K(const BlockQ6K& weights, int half, int quarter, int i) {
  const int low = weights.ql[64 * half + 32 * (quarter % 2) + i] >> 4 * (quarter / 2) & 15;
  const int high = weights.qh[32 * half + i] >> 2 * quarter & 3;
  return (low | high << 4) - 32;
}

// Scalar Q6_K: unpack the superblock into a private array, then multiply and add a byte at a time. Whether the array
// stays in registers is the row's first question, so nothing here tells the compiler how to unroll.
__device__ inline float DotQ6K(const BlockQ6K& weights, const BlockQ8K& token) {
  int8_t values[kSuperblock];
  for (int half = 0; half < 2; ++half) {
    for (int i = 0; i < 32; ++i) {
      for (int quarter = 0; quarter < 4; ++quarter) {
        values[128 * half + 32 * quarter + i] = int8_t(ValueQ6K(weights, half, quarter, i));
      }
    }
  }
  int scaled = 0;
  for (int run = 0; run < 16; ++run) {
    int sum = 0;
    for (int i = 16 * run; i < 16 * run + 16; ++i) sum += values[i] * token.qs[i];
    scaled += weights.scales[run] * sum;
  }
  return HalfToFloat(weights.d) * token.d * float(scaled);
}

// Scalar Q6_K without the array: each value is unpacked where it is used.
__device__ inline float DotQ6KSmallPrivate(const BlockQ6K& weights, const BlockQ8K& token) {
  int scaled = 0;
  for (int run = 0; run < 16; ++run) {
    int sum = 0;
    for (int i = 0; i < 16; ++i) {
      sum += ValueQ6K(weights, run / 8, run / 2 % 4, 16 * (run % 2) + i) * token.qs[16 * run + i];
    }
    scaled += weights.scales[run] * sum;
  }
  return HalfToFloat(weights.d) * token.d * float(scaled);
}

}  // namespace kq
