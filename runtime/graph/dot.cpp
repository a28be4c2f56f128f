// Writes a graph in Graphviz's DOT format. It uses the names that NVIDIA's driver does: each graph
// is a cluster, and a node's label starts with its number.
#include "runtime/graph/graph.h"
#include "runtime/graph/kernel_operation.h"

#include <llvm/Support/FormatVariadic.h>

#include <fstream>

namespace redscale {
namespace {

using llvm::formatv;

struct Style {
  const char *name;
  /// The debug flag that asks for this type's parameters to be printed.
  unsigned flag;
};

/// Indexed by CUgraphNodeType.
constexpr Style styles[] = {{"KERNEL", CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_PARAMS},
                            {"MEMCPY", CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_NODE_PARAMS},
                            {"MEMSET", CU_GRAPH_DEBUG_DOT_FLAGS_MEMSET_NODE_PARAMS},
                            {"HOST", CU_GRAPH_DEBUG_DOT_FLAGS_HOST_NODE_PARAMS},
                            {"GRAPH", 0},
                            {"EMPTY", 0},
                            {"EVENT_WAIT", CU_GRAPH_DEBUG_DOT_FLAGS_EVENT_NODE_PARAMS},
                            {"EVENT_RECORD", CU_GRAPH_DEBUG_DOT_FLAGS_EVENT_NODE_PARAMS},
                            {"EXT_SEMAS_SIGNAL", 0},
                            {"EXT_SEMAS_WAIT", 0},
                            {"MEM_ALLOC", CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS},
                            {"MEM_FREE", CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS},
                            {"BATCH_MEM_OP", CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS},
                            {"CONDITIONAL", CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS}};

std::string describeEnd(CUmemorytype type, const void *host, CUdeviceptr device, CUarray array) {
  if (type == CU_MEMORYTYPE_ARRAY)
    return formatv("array {0}", static_cast<void *>(array));
  return formatv("{0}", type == CU_MEMORYTYPE_HOST ? host : pointerTo(device));
}

std::string describe(const CUgraphNodeParams &p) {
  const CUDA_MEMCPY3D &copy = p.memcpy.copyParams;
  switch (p.type) {
  case CU_GRAPH_NODE_TYPE_KERNEL:
    return formatv("KERNEL <<<({0},{1},{2}),({3},{4},{5}),{6}>>>\n", p.kernel.gridDimX,
                   p.kernel.gridDimY, p.kernel.gridDimZ, p.kernel.blockDimX, p.kernel.blockDimY,
                   p.kernel.blockDimZ, p.kernel.sharedMemBytes);
  case CU_GRAPH_NODE_TYPE_MEMCPY:
    return formatv("from: {0}\nto: {1}\nbytes: {2} x {3} x {4}\n",
                   describeEnd(copy.srcMemoryType, copy.srcHost, copy.srcDevice, copy.srcArray),
                   describeEnd(copy.dstMemoryType, copy.dstHost, copy.dstDevice, copy.dstArray),
                   copy.WidthInBytes, copy.Height, copy.Depth);
  case CU_GRAPH_NODE_TYPE_MEMSET:
    return formatv("dptr: {0:x}\npitch: {1}\nvalue: {2}\nelementSize: {3}\nelements: {4} x {5}\n",
                   p.memset.dst, p.memset.pitch, p.memset.value, p.memset.elementSize,
                   p.memset.width, p.memset.height);
  case CU_GRAPH_NODE_TYPE_HOST:
    return formatv("fn: {0}\nuserData: {1}\n", reinterpret_cast<void *>(p.host.fn),
                   p.host.userData);
  case CU_GRAPH_NODE_TYPE_WAIT_EVENT:
  case CU_GRAPH_NODE_TYPE_EVENT_RECORD:
    return formatv("event: {0}\n", static_cast<void *>(p.eventWait.event));
  case CU_GRAPH_NODE_TYPE_MEM_ALLOC:
    return formatv("device: {0}\nbytesize: {1}\ndptr: {2:x}\n", p.alloc.poolProps.location.id,
                   p.alloc.bytesize, p.alloc.dptr);
  case CU_GRAPH_NODE_TYPE_MEM_FREE:
    return formatv("dptr: {0:x}\n", p.free.dptr);
  case CU_GRAPH_NODE_TYPE_BATCH_MEM_OP:
    return formatv("count: {0}\n", p.memOp.count);
  case CU_GRAPH_NODE_TYPE_CONDITIONAL:
    return formatv("type: {0}\nhandle: {1:x}\n",
                   std::array{"IF", "WHILE", "SWITCH"}[p.conditional.type], p.conditional.handle);
  default:
    return "";
  }
}

std::string nameOf(const Graph &graph) { return formatv("graph_{0}", graph.id); }

std::string nameOf(const GraphNode &node) {
  return formatv("\"{0}_node_{1}\"", nameOf(*node.graph), node.localId);
}

std::string labelOf(const GraphNode &node, unsigned flags) {
  const auto *kernel = node.type == CU_GRAPH_NODE_TYPE_KERNEL
                           ? static_cast<const KernelOperation *>(node.operation.get())
                           : nullptr;
  std::string label = formatv("{0}\n", node.localId);
  if (node.type != CU_GRAPH_NODE_TYPE_GRAPH)
    label += (kernel ? kernel->function->name : styles[node.type].name) + "\n";
  for (const Ref<Graph> &body : node.bodies)
    label += nameOf(*body) + "\n";
  if (flags & styles[node.type].flag)
    label += describe(node.operation->parameters());
  if (kernel && flags & CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_ATTRIBUTES)
    label += formatv("cooperative: {0}\npriority: {1}\n", int(kernel->attributes().cooperative),
                     kernel->attributes().priority.value_or(0));
  if (flags & CU_GRAPH_DEBUG_DOT_FLAGS_HANDLES)
    label += formatv("node handle: {0}\n", static_cast<void *>(node.handle()));
  return label;
}

void write(std::ostream &file, const Graph &graph, unsigned flags) {
  file << "subgraph cluster_" << graph.id << " {\nlabel=\"" << nameOf(graph)
       << "\" graph[style=\"dashed\"];\n";
  for (const auto &[localId, node] : graph.nodes)
    file << nameOf(*node)
         << (node->type == CU_GRAPH_NODE_TYPE_KERNEL ? R"([style="bold" shape="octagon")"
                                                     : R"([style="solid" shape="rectangle")")
         << " label=\"" << labelOf(*node, flags) << "\"];\n\n";
  for (const auto &[localId, node] : graph.nodes)
    for (size_t i = 0; i < node->dependencies.size(); ++i) {
      file << nameOf(*node->dependencies[i].node) << " -> " << nameOf(*node);
      if (flags & CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO)
        file << " [headlabel=" << i << "]";
      file << ";\n";
    }
  file << "}\n";
  for (const auto &[localId, node] : graph.nodes)
    for (const Ref<Graph> &body : node->bodies)
      write(file, *body, flags);
}

} // namespace

Status writeDot(const Graph &graph, const char *path, unsigned flags) {
  std::ofstream file(path);
  file.imbue(std::locale::classic());
  file << "digraph dot {\n";
  {
    GraphLock lock;
    write(file, graph, flags & CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE ? ~0U : flags);
  }
  file << "}\n";
  file.close();
  return file ? success : fail(CUDA_ERROR_OPERATING_SYSTEM, "the file could not be written");
}

} // namespace redscale
