// kq_gemm against the CPU reference.
//   gemm-test FORMAT decode|prefill KERNEL   every shape of that kind; KERNEL must be part of the name of what ran
//   gemm-test arguments                      what the API refuses
#include <memory>
#include <string>

#include "device_buffer.h"
#include "reference.h"

namespace {

struct Dimensions {
  int m, n, k;
};

// Rows and tokens that fill no tile; odd numbers of superblocks, which put Q6_K rows at every alignment; rows longer
// than the cooperative arm's span.
const std::vector<Dimensions> kDecodeShapes = {
    {1, 1, 256},      {1, 37, 768},      {2, 9, 2304},     {1, 11, 17408},
    {2, 5, 256 * 73}, {2, 3, 256 * 161}, {1, 259, 256},
#if !defined(KQ_CPU_MODEL)
    {1, 5121, 17408}, {2, 4099, 2304},   {2, 150001, 256},
#endif
};
// On an H100, these reach each of the shared arm's tilings.
const std::vector<Dimensions> kPrefillShapes = {
    {3, 1, 256},       {16, 16, 512},     {17, 37, 768},     {50, 99, 768},     {9, 19, 256 * 11}, {131, 35, 256},
#if !defined(KQ_CPU_MODEL)
    {128, 3071, 2304}, {127, 12289, 768}, {125, 2047, 6144}, {515, 1030, 1280}, {31, 4100, 1792},  {33, 300, 17408},
#endif
};

bool Report(bool passed, const std::string& what) {
  printf("%s %s\n", passed ? "ok  " : "FAIL", what.c_str());
  return passed;
}

// Three products are queued back to back on one workspace, as a model's layers are: kernels that overlap must not mix
// them up. The second has the largest values that the formats allow, and a superblock of zeros.
bool Check(kq_format format, Dimensions d, const std::string& kernel) {
  constexpr int kChain = 3;
  reference::Random random{uint64_t(d.m) * d.n + d.k};
  std::vector<uint8_t> weights[kChain];
  std::vector<float> activations[kChain];
  std::unique_ptr<DeviceBuffer<uint8_t>> device_weights[kChain];
  std::unique_ptr<DeviceBuffer<float>> device_activations[kChain], out[kChain];
  for (int i = 0; i < kChain; ++i) {
    weights[i] = reference::RandomWeights(format, d.n, d.k, random);
    activations[i] = reference::RandomActivations(d.m, d.k, random);
    if (i == 1) {
      reference::MakeExtreme(format, weights[i]);
      for (size_t at = 0; at < activations[i].size(); ++at)
        activations[i][at] = at / 256 == 1 ? 0 : at / 256 % 3 ? -3 : 2;
    }
    device_weights[i] = std::make_unique<DeviceBuffer<uint8_t>>(weights[i]);
    device_activations[i] = std::make_unique<DeviceBuffer<float>>(activations[i]);
    out[i] = std::make_unique<DeviceBuffer<float>>(size_t(d.m) * d.n);
  }
  DeviceBuffer<uint8_t> workspace(kq_workspace_bytes(d.m, d.k));
  for (int i = 0; i < kChain; ++i) {
    if (kq_gemm(format, d.m, d.n, d.k, device_weights[i]->data(), device_activations[i]->data(), out[i]->data(),
                workspace.data(), workspace.bytes(), nullptr) != KQ_OK) {
      return Report(false, kq_last_error());
    }
  }
  double worst = 0;
  for (int i = 0; i < kChain; ++i) {
    const auto found = out[i]->Read(0, size_t(d.m) * d.n);
    // Of a large product, a sample of rows: an odd step still visits every position within a tile.
    const int step = int(double(d.m) * d.n * d.k / 1e8) | 1;
    worst = std::max(worst, reference::WorstError(format, d.m, d.n, d.k, weights[i], activations[i], found, step));
    if (std::any_of(found.begin(), found.end(), [](float value) { return std::isnan(value); })) worst = INFINITY;
  }
  const std::string ran = kq_last_kernels();
  printf("kernel: %s\n", ran.c_str());
  char what[80];
  snprintf(what, sizeof(what), "M=%d N=%d K=%d, error %.1e", d.m, d.n, d.k, worst);
  return Report(worst <= reference::kTolerance && ran.find(kernel) != ran.npos, what);
}

bool CheckArguments() {
  alignas(16) static float buffer[8];  // never read: each call returns before it launches
  const size_t enough = kq_workspace_bytes(1, 256);
  const struct {
    int format, m, n, k;
    const void* weights;
    size_t workspace;
    const char* message;
  } calls[] = {
      {KQ_Q4_K, 1, 1, 300, buffer, enough, "K = 300 is not a positive multiple of 256"},
      {KQ_Q6_K, 1, 1, 0, buffer, enough, "K = 0 is not"},
      {KQ_Q6_K, -1, 1, 256, buffer, enough, "must not be negative"},
      {13, 1, 1, 256, buffer, enough, "format 13 is neither"},
      {KQ_Q4_K, 1 << 30, 1, 1 << 30, buffer, enough, "too large"},
      {KQ_Q4_K, 1, 1, 256, nullptr, enough, "null"},
      {KQ_Q6_K, 1, 1, 256, buffer + 1, enough, "16-byte boundary"},
      {KQ_Q4_K, 1, 1, 256, buffer, enough - 1, "and needs"},
      {KQ_Q4_K, 0, 1, 256, nullptr, 0, ""},
      {KQ_Q4_K, 1, 0, 256, nullptr, 0, ""},
  };
  bool passed = true;
  for (const auto& c : calls) {
    const kq_status status =
        kq_gemm(kq_format(c.format), c.m, c.n, c.k, c.weights, buffer, buffer, buffer, c.workspace, nullptr);
    const std::string message = kq_last_error();
    passed &= Report(status == (*c.message ? KQ_BAD_ARGUMENT : KQ_OK) && message.find(c.message) != message.npos &&
                         !*kq_last_kernels(),
                     message.empty() ? "an empty product" : message);
  }
  return passed;
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words == std::vector<std::string>{"arguments"}) return !CheckArguments();
  if (words.size() != 3 || (words[0] != "Q4_K" && words[0] != "Q6_K") ||
      (words[1] != "decode" && words[1] != "prefill")) {
    fputs("usage: gemm-test Q4_K|Q6_K decode|prefill KERNEL\n       gemm-test arguments\n", stderr);
    return 2;
  }
  int device = 0;
  kq::DeviceProperties chip;
  Must(KQ_GPU(GetDevice)(&device));
  Must(KQ_GPU(GetDeviceProperties)(&chip, device));
  // Without matrix cores, prefill shapes go to the decode kernels.
  const std::string kernel = words[1] == "decode" || kq::Describe(chip).has_matrix_cores ? words[2] : "KQuantGemmK";
  bool passed = true;
  for (Dimensions d : words[1] == "decode" ? kDecodeShapes : kPrefillShapes) {
    if (words[0] == "Q4_K" && words[1] == "decode") d.m = 1;  // two tokens of Q4_K are prefill already
    passed &= Check(words[0] == "Q4_K" ? KQ_Q4_K : KQ_Q6_K, d, kernel);
  }
  return !passed;
}
