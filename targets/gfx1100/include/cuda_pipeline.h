/* The C interface to asynchronous copies. libcu++ has the C++ one, in <cuda/pipeline>. */
#ifndef _CUDA_PIPELINE_H_
#define _CUDA_PIPELINE_H_

#include "cuda_awbarrier_primitives.h"
#include "cuda_pipeline_primitives.h"

#endif
