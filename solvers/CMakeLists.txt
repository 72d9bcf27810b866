sharklab_library(solvers sharklab_problems hwy::hwy)
# Highway includes each source file again for each SIMD target.
set_target_properties(sharklab_solvers PROPERTIES UNITY_BUILD OFF)
# Only debug assertions call into libhwy.so, which is slow to load: see simd_target.hpp.
target_link_options(sharklab_solvers INTERFACE LINKER:--as-needed)
# SSSE3 adds build time for CPUs that the baseline serves as well, and SVE vectors cannot be kept in arrays.
target_compile_definitions(sharklab_solvers PUBLIC
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
