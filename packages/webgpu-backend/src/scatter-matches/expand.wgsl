// Lists each hit's cell and match, in the serial loop's order. `table` has each match's first hit.

fn each(hit: u32) {
  let i = max(entries_up_to(hit, load_hit_count(1u)), 1u) - 1u;
  let entry = load_ranges(2u * load_matches(4u * i)) + hit - load_table(i);
  let rule = load_rule_ids(entry);
  let string = load_string_ids(entry);
  let valid = rule < params.rule_count && string < params.max_strings;
  // A faulty hit is marked by its match, since this kernel has no binding left for the fault word.
  store_cells(hit, select(0u, rule * params.max_strings + string, valid));
  store_sources(hit, select(NONE, i, valid));
}
