// The peer: ggml_mul_mat on ggml's CUDA or HIP back end, through the same harness as quant-gemm-bench.
// It needs a build of ggml, so no rule here builds it: see docs/kernels.md.
#include <ggml-alloc.h>
#include <ggml-backend.h>
#include <ggml-cuda.h>
#include <ggml.h>

#include "harness.h"

namespace {

// ggml rounds activations in blocks of 32, where the reference uses 256.
constexpr double kTolerance = 5e-3;

void Measure(ggml_backend_t backend, const harness::Case& c, const char* device, int repetitions) {
  reference::Random random{1};
  const auto weights = reference::RandomWeights(c.format, c.n, c.k, random);
  const auto activations = reference::RandomActivations(c.m, c.k, random);

  const size_t bytes = ggml_tensor_overhead() * (2 * harness::kProducts + 1) + ggml_graph_overhead();
  ggml_context* context = ggml_init({bytes, nullptr, true});
  ggml_cgraph* graph = ggml_new_graph(context);
  ggml_tensor* input = ggml_new_tensor_2d(context, GGML_TYPE_F32, c.k, c.m);
  std::vector<ggml_tensor*> products;
  for (int i = 0; i < harness::kProducts; ++i) {
    products.push_back(ggml_mul_mat(context, ggml_new_tensor_2d(context, ggml_type(c.format), c.k, c.n), input));
    ggml_build_forward_expand(graph, products.back());
  }
  ggml_backend_buffer_t buffer = ggml_backend_alloc_ctx_tensors(context, backend);
  if (!buffer) exit(2);  // ggml has said why
  ggml_backend_buffer_set_usage(buffer, GGML_BACKEND_BUFFER_USAGE_WEIGHTS);
  ggml_backend_tensor_set(input, activations.data(), 0, ggml_nbytes(input));
  ggml_backend_tensor_set(products[0]->src[0], weights.data(), 0, weights.size());
  for (ggml_tensor* product : products) ggml_backend_tensor_copy(products[0]->src[0], product->src[0]);

  harness::Time(
      c.Name(), "ggml_mul_mat", device, repetitions, harness::kProducts,
      [&] { ggml_backend_graph_compute_async(backend, graph); }, [&] { ggml_backend_synchronize(backend); });

  std::vector<float> out(size_t(c.m) * c.n);
  ggml_backend_tensor_get(products.back(), out.data(), 0, ggml_nbytes(products.back()));
  harness::Verify(c, weights, activations, out, kTolerance);
  ggml_backend_buffer_free(buffer);
  ggml_free(context);
}

}  // namespace

int main(int argc, char** argv) {
  const harness::Options options = harness::Parse(argc, argv);
  if (options.copy) harness::Usage(argv[0], "copy is a case of quant-gemm-bench only");
  char device[256];
  ggml_backend_cuda_get_device_description(0, device, sizeof(device));
  harness::PrintHeader();
  for (const harness::Case& c : options.cases) {
    // A back end of its own for each case, so that no captured graph outlives its tensors.
    ggml_backend_t backend = ggml_backend_cuda_init(0);
    Measure(backend, c, device, options.repetitions);
    ggml_backend_free(backend);
  }
}
