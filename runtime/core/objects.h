// The classes behind the handles that most functions take. The manifest names the others' headers.
#pragma once

#include "runtime/core/device.h"
#include "runtime/core/event.h"
#include "runtime/core/green_context.h"
#include "runtime/core/module.h"
#include "runtime/core/sm_resource.h"
#include "runtime/core/virtual_memory.h"
