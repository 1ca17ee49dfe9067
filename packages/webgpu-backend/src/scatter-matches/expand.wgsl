// Lists each hit's cell and match, in the serial loop's order. `table` has each match's first hit.

#import "../runtime/raise.wgsl"
#import "../shared/each.wgsl"
#import "../shared/search.wgsl"

fn each(hit: u32) {
  let matches = load_entry_shifts(params.most_matches);
  let i = entries_up_to(hit, matches) - 1u;
  let entry = hit + load_entry_shifts(i);
  let rule = load_rule_ids(entry);
  let string = load_string_ids(entry);
  let valid = rule < params.rule_count && string < params.max_strings;
  store_cells(hit, select(0u, rule * params.max_strings + string, valid));
  store_sources(hit, i);
  if !valid {
    raise(fault_at(FAULT_MATCH, i));
  }
}
