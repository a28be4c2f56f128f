// Shared virtual memory: the application's own pages, opened to GPUs by setting attributes.
#pragma once

namespace redscale::sim {

// Revokes the GPUs' access to pages that the application has unmapped since the last call.
void dropUnmappedSvm();

} // namespace redscale::sim
