sharklab_library(solvers sharklab_problems hwy::hwy)
