// Small pieces that every kernel uses: wide loads, and sums across a warp.
#pragma once

#include "vendor.h"

namespace kq {

constexpr int kWarp = 32;

template <typename T>
__host__ __device__ constexpr T Min(T a, T b) {
  return a < b ? a : b;
}

template <typename T>
__host__ __device__ constexpr T Max(T a, T b) {
  return a > b ? a : b;
}

__host__ __device__ constexpr int CeilDiv(int a, int b) { return a / b + (a % b != 0); }

// kCount words, moved by one instruction.
template <int kCount>
struct alignas(4 * kCount) Words {
  uint32_t at[kCount];
};

template <int kCount>
__device__ inline Words<kCount> Load(const void* aligned) {
  return *static_cast<const Words<kCount>*>(aligned);
}

// 16 bytes from a 2-byte aligned address, as five aligned words. It touches up to 2 bytes before them and 4 after.
__device__ inline Words<4> LoadUnaligned(const uint8_t* bytes) {
  const int skew = reinterpret_cast<uintptr_t>(bytes) & 2;
  const uint32_t* words = reinterpret_cast<const uint32_t*>(bytes - skew);
  Words<4> loaded;
#pragma unroll
  for (int i = 0; i < 4; ++i) loaded.at[i] = FunnelRight(words[i], words[i + 1], 8 * skew);
  return loaded;
}

__device__ inline float ShuffleXor(float value, int mask) {
  return __builtin_bit_cast(float, ShuffleXor(__builtin_bit_cast(int, value), mask));
}

__device__ inline float WarpSum(float value) {
#pragma unroll
  for (int mask = kWarp / 2; mask > 0; mask /= 2) value += ShuffleXor(value, mask);
  return value;
}

// The block's dynamic shared memory.
template <typename T>
__device__ inline T* SharedMemory() {
  extern __shared__ Words<4> shared_memory[];
  return reinterpret_cast<T*>(shared_memory);
}

}  // namespace kq
