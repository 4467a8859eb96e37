// quant-gemm-bench: the time of one kq_gemm from F32 activations, their quantization included. One process is one
// repeat. The toggles choose the arm, and each row names the kernels that ran.
#include "../tests/device_buffer.h"
#include "harness.h"

namespace {

using harness::kProducts;

void MeasureProduct(const harness::Case& c, const char* device, int repetitions, kq::Stream stream) {
  reference::Random random{1};
  const auto weights = reference::RandomWeights(c.format, c.n, c.k, random);
  const auto activations = reference::RandomActivations(c.m, c.k, random);
  const size_t pitch = (weights.size() + 255) / 256 * 256, outputs = size_t(c.m) * c.n;
  const DeviceBuffer<uint8_t> original(weights), copies(kProducts * pitch), workspace(kq_workspace_bytes(c.m, c.k));
  const DeviceBuffer<float> input(activations), out(kProducts * outputs);
  for (int i = 0; i < kProducts; ++i) {
    Must(KQ_GPU(Memcpy)(copies.data() + i * pitch, original.data(), original.bytes(), KQ_GPU(MemcpyDeviceToDevice)));
  }
  Must(KQ_GPU(DeviceSynchronize)());

  KQ_GPU(Graph_t) graph;
  KQ_GPU(GraphExec_t) executable;
  Must(KQ_GPU(StreamBeginCapture)(stream, KQ_GPU(StreamCaptureModeGlobal)));
  for (int i = 0; i < kProducts; ++i) {
    if (kq_gemm(c.format, c.m, c.n, c.k, copies.data() + i * pitch, input.data(), out.data() + i * outputs,
                workspace.data(), workspace.bytes(), stream) != KQ_OK) {
      fprintf(stderr, "%s: %s\n", c.Name().c_str(), kq_last_error());
      exit(2);
    }
  }
  Must(KQ_GPU(StreamEndCapture)(stream, &graph));
  Must(KQ_GPU(GraphInstantiate)(&executable, graph, nullptr, nullptr, 0));
  harness::Time(
      c.Name(), kq_last_kernels(), device, repetitions, kProducts,
      [&] { Must(KQ_GPU(GraphLaunch)(executable, stream)); }, [&] { Must(KQ_GPU(StreamSynchronize)(stream)); });
  harness::Verify(c, weights, activations, out.Read((kProducts - 1) * outputs, outputs), reference::kTolerance);
  Must(KQ_GPU(GraphExecDestroy)(executable));
  Must(KQ_GPU(GraphDestroy)(graph));
}

// The ceiling for decode. The copy reads 1 GiB and writes 1 GiB.
void MeasureCopy(const char* device, int repetitions, kq::Stream stream) {
  reference::Random random{1};
  const DeviceBuffer<float> pattern(reference::RandomActivations(1 << 12, 1 << 10, random)), from(1 << 28), to(1 << 28);
  const auto copy = [&](float* target, const DeviceBuffer<float>& source) {
    Must(KQ_GPU(MemcpyAsync)(target, source.data(), source.bytes(), KQ_GPU(MemcpyDeviceToDevice), stream));
  };
  for (int at = 0; at < 1 << 28; at += 1 << 22) copy(from.data() + at, pattern);
  harness::Time(
      "copy 1 GiB", "memcpy", device, repetitions, 1, [&] { copy(to.data(), from); },
      [&] { Must(KQ_GPU(StreamSynchronize)(stream)); });
}

}  // namespace

int main(int argc, char** argv) {
  const harness::Options options = harness::Parse(argc, argv);
  kq::DeviceProperties chip;
  kq::Stream stream;
  Must(KQ_GPU(GetDeviceProperties)(&chip, 0));
  Must(KQ_GPU(StreamCreate)(&stream));
  harness::PrintHeader();
  for (const harness::Case& c : options.cases) MeasureProduct(c, chip.name, options.repetitions, stream);
  if (options.copy) MeasureCopy(chip.name, options.repetitions, stream);
}
