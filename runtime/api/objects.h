// Includes the classes that most API functions take by handle. manifest/api.toml names the headers
// of the others.
#pragma once

#include "runtime/context/event.h"
#include "runtime/context/green_context.h"
#include "runtime/context/primary_context.h"
#include "runtime/device/device.h"
#include "runtime/device/sm_resource.h"
#include "runtime/memory/virtual_memory.h"
#include "runtime/module/module.h"
