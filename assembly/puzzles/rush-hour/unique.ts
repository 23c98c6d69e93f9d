// The positions of a cluster that have one shortest solution, up to the order of moves that do not affect each other.
// One has if all its best moves lead to such positions, and swaps of two moves join all those moves.
import { Slab } from "../../search/slab";
import { bit, lowest } from "./board";
import { Cluster } from "./cluster";

@unmanaged
export class UniquePositions {
  /** By the index in the cluster's search, as far as the distance that `measure` gave. */
  flags: Slab<bool>;

  constructor(capacity: i32) {
    this.flags = Slab.of<bool>(capacity);
  }

  /** The greatest distance that has one. The cluster has been measured, and has a solution. */
  measure(cluster: Cluster): i32 {
    const search = cluster.search;
    for (let index = 0; index < cluster.solved; index++) this.flags[index] = true;
    let distance = 0;
    // The layer at `distance` runs from `nearer` up to `first`.
    for (let nearer = 0, first = cluster.solved; ; distance++) {
      let hasOne = false;
      let index = first;
      for (; index < search.count && search.parents[index] < first; index++) {
        const isUnique =
          this.flags[search.parents[index]] && this.test(cluster, search.positions[index], nearer, first);
        this.flags[index] = isUnique;
        if (isUnique) hasOne = true;
      }
      if (!hasOne) break;
      nearer = first;
      first = index;
    }
    return distance;
  }

  private test(cluster: Cluster, position: u64, nearer: i32, first: i32): bool {
    const packing = cluster.packing;
    const search = cluster.search;
    let best: u64 = 0;
    for (let moves = packing.moves(position); moves; moves &= moves - 1) {
      const child = search.indexOf(packing.moved(position, lowest(moves)));
      if (child >= first) continue;
      if (!this.flags[child]) return false;
      best |= bit(lowest(moves));
    }
    let apart = best & (best - 1);
    for (let joined = best ^ apart; joined && apart;) {
      const one = lowest(joined);
      const child = packing.moved(position, one);
      joined &= joined - 1;
      for (let rest = apart & packing.moves(child) & ~packing.siblings[one]; rest; rest &= rest - 1) {
        const other = lowest(rest);
        if (!(packing.moves(packing.moved(position, other)) & bit(one))) continue;
        if (search.indexOf(packing.moved(child, other)) >= nearer) continue;
        apart ^= bit(other);
        joined |= bit(other);
      }
    }
    return apart == 0;
  }
}
