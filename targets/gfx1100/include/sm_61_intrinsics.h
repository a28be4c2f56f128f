/* Older programs include this by name. What it stood for is part of cuda_runtime.h. */
#include "cuda_runtime.h"
