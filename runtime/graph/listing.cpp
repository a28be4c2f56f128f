// The calls that list a graph's nodes or edges into a program's arrays.
#include "runtime/graph/graph.h"

#include <algorithm>

namespace redscale {
namespace {

using Edge = GraphNode::Edge;

/// Copies `entries` into the program's arrays, and clears the unused rest of them.
Status list(const std::vector<Edge> &entries, Listing listing) {
  if (listing.nodes ? !listing.count : listing.data != nullptr)
    return invalidValue("the array for the nodes is empty, or missing beside that for the data");
  size_t room = listing.nodes ? listing.count : 0;
  for (size_t i = 0; i < std::min(room, entries.size()); ++i)
    if (!listing.data && !isDefault(entries[i].data))
      return lossyQuery;
  for (size_t i = 0; i < room; ++i) {
    listing.nodes[i] = i < entries.size() ? entries[i].node->handle() : nullptr;
    if (listing.data)
      listing.data[i] = i < entries.size() ? entries[i].data : CUgraphEdgeData{};
  }
  listing.count = listing.nodes ? std::min(room, entries.size()) : entries.size();
  return success;
}

Status listNodesOf(const Graph &graph, bool onlyRoots, Listing listing) {
  GraphLock lock;
  std::vector<Edge> entries;
  for (const auto &[localId, node] : graph.nodes)
    if (!onlyRoots || node->dependencies.empty())
      entries.push_back({node.get(), {}});
  return list(entries, listing);
}

} // namespace

Status GraphNode::listDependencies(Listing listing) const {
  GraphLock lock;
  return list(dependencies, listing);
}

Status GraphNode::listDependents(Listing listing) const {
  GraphLock lock;
  return list(dependents, listing);
}

Status Graph::listNodes(Listing listing) const { return listNodesOf(*this, false, listing); }

Status Graph::listRoots(Listing listing) const { return listNodesOf(*this, true, listing); }

Status Graph::listEdges(Listing from, CUgraphNode *to) const {
  if (!from.nodes != !to)
    return invalidValue("the ends of edges are listed together");
  GraphLock lock;
  std::vector<Edge> starts, ends;
  for (const auto &[localId, node] : nodes)
    for (Edge edge : node->dependents) {
      starts.push_back({node.get(), edge.data});
      ends.push_back({edge.node, {}});
    }
  size_t room = from.count;
  Status status = list(starts, from);
  return status.failed() ? status : list(ends, {to, room});
}

} // namespace redscale
