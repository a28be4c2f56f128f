// The classes that the exported functions look handles up as.
#pragma once

#include "runtime/core/device.h"
#include "runtime/core/event.h"
#include "runtime/core/green_context.h"
#include "runtime/core/module.h"
#include "runtime/core/sm_resource.h"
#include "runtime/core/virtual_memory.h"
