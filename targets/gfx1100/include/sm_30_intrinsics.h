/* Programs include this header of NVIDIA's by name. Our cuda_runtime.h has its contents. */
#include "cuda_runtime.h"
