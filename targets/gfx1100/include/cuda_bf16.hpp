/* Some programs include this by name, after the header that it is part of. */
#include "cuda_bf16.h"
