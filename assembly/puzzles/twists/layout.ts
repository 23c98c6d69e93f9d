import { Slab } from "../../search/slab";

/**
 * A position is a "spot" for each block, ascending: its group's number times `places`, plus its place. A place is the
 * block's first cell, or beyond the cells the exit that it left by. So the blocks of a group merge.
 * A key holds the places, in fields of equal width that do not cross words.
 */
@unmanaged
export class Layout {
  @exported words: i32;
  @exported bits: i32;
  private perWord: i32;

  /** `bases` has the first spot of each field's group. */
  constructor(
    public fields: i32,
    public places: i32,
    public bases: Slab<i32>,
  ) {
    const bits = 32 - clz(places);
    const perWord = 64 / bits;
    this.bits = bits;
    this.perWord = perWord;
    this.words = (fields + perWord - 1) / perWord;
  }

  @exported pack(spots: Slab<i32>, key: Slab<u64>): void {
    const bases = this.bases;
    const bits = <u64>this.bits;
    for (let word = 0, first = 0; word < this.words; word++, first += this.perWord) {
      let packed: u64 = 0;
      for (let field = min(first + this.perWord, this.fields) - 1; field >= first; field--)
        packed = (packed << bits) | (<u64>(spots[field] - bases[field]));
      key[word] = packed;
    }
  }

  @exported unpack(key: Slab<u64>, spots: Slab<i32>): void {
    const bases = this.bases;
    const bits = <u64>this.bits;
    const mask = (1 << this.bits) - 1;
    for (let word = 0, field = 0; word < this.words; word++) {
      let packed = key[word];
      for (const end = min(field + this.perWord, this.fields); field < end; field++, packed >>= bits)
        spots[field] = bases[field] + ((<i32>packed) & mask);
    }
  }
}
