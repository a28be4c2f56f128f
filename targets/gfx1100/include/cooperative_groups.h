/* Groups of threads that synchronise and exchange data. */
#ifndef _COOPERATIVE_GROUPS_H_
#define _COOPERATIVE_GROUPS_H_

#if defined(__cplusplus) && defined(__CUDACC__)
#include "redscale_impl/groups/block_and_grid.h"
#include "redscale_impl/groups/partitions.h"
#include "redscale_impl/groups/tiles.h"
#endif

#endif
