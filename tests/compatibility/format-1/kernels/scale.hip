#include "factor.h"

template <int N>
__attribute__((global)) void Scale(float* x) {
  x[__builtin_amdgcn_workitem_id_x()] *= N * kFactor;
}
template __attribute__((global)) void Scale<3>(float*);
