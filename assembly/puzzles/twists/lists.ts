import { Slab } from "../../search/slab";

/** Lists of numbers in one array, which begins with the index at which each list starts, and then the last one's end. */
@unmanaged
export class Lists {
  @inline
  start(list: i32): i32 {
    return this.item(list);
  }

  @inline
  end(list: i32): i32 {
    return this.item(list + 1);
  }

  @inline
  item(index: i32): i32 {
    return changetype<Slab<i32>>(this)[index];
  }
}
