// Works out a function from a list of instructions, in integers alone. The generated `execute` holds each kind of
// operation once, so this compiles as quickly for ten thousand operations as for ten.

// `rows` has a bit for each row of the batch that is to be done.
fn interpret_batch(batch: u32, rows: u32) {
  for (var left = rows; left != 0u; left &= left - 1u) {
    interpret(batch * ROWS + countTrailingZeros(left));
  }
}

// A function that needs too many registers keeps them in `spill` instead.
fn interpret(row: u32) {
  var registers = array<vec2u, REGISTERS>();
  for (var i = params.code_start; i < params.code_end; i++) {
    let instruction = load4_data(i);
    let kind = instruction.x & 0xffffu;
    let result = instruction.x >> 16u;
    let operands = vec3u(instruction.y & 0xffffu, instruction.y >> 16u, instruction.z);
    var values = array<vec2u, 3>();
    @unroll for (var k = 0u; k < 3u; k++) {
      if HAS_spill {
        let at = spilled(operands[k], row);
        values[k] = vec2u(load_spill(at), load_spill(at + 1u));
      } else {
        values[k] = registers[operands[k]];
      }
    }
    let value = execute(kind, row, values[0], values[1], values[2], instruction.w);
    if HAS_spill {
      store_spill(spilled(result, row), value.x);
      store_spill(spilled(result, row) + 1u, value.y);
    } else {
      registers[result] = value;
    }
  }
}

fn spilled(place: u32, row: u32) -> u32 {
  return 2u * (place * (params.capacity - params.rows_before) + row);
}

fn constant_at(slot: u32) -> vec2u {
  let pair = load4_data(1u + slot / 2u);
  return select(pair.xy, pair.zw, slot % 2u == 1u);
}
