/* The common instructions of the Cortex-M0+, with rp2040py's cycle counts and a model of the flash cache.
 *
 * `run` stops before anything that needs the rest of the chip: most peripherals, exceptions and
 * sleep. fast_core.py has rp2040py take that one step, and calls `run` again.
 */

typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned int u32;
typedef unsigned long long u64;

enum { SP = 13, LR = 14, PC = 15 };
enum { ROM_SIZE = 16 << 10, FLASH = 0x10000000, RAM = 0x20000000, RAM_SIZE = 264 << 10 };
enum { TIMER_HIGH = 0x40054024, TIMER_LOW = 0x40054028 };
enum { CPU_ID = 0, SPINLOCKS = 0x100, SPINLOCKS_SIZE = 0x80 }; /* offsets in SIO */
enum { UDIVIDEND = 0x60, UDIVISOR = 0x64, SDIVIDEND = 0x68, SDIVISOR = 0x6C };
enum { QUOTIENT = 0x70, REMAINDER = 0x74, DIVIDER_STATUS = 0x78, READY = 1, DIRTY = 2 };
enum { CACHE_SETS = 1024, NS_PER_CYCLE = 8, PRIMASK = 16 };
enum { DECLINED = 0 }; /* in place of a count of cycles: rp2040py must do this one */
#define SIO 0xD0000000u
#define INLINE static inline __attribute__((always_inline))

/* The same fields, in the same order, as `_Shared` in fast_core.py. */
typedef struct {
    u32 *r;
    u8 *rom, *flash, *ram;
    double ns;                        /* the timer's count at the start of the run */
    u64 misses;
    u32 miss_cycles;
    u32 apsr, primask, event, interrupt_pending;
    u32 polled_address, polled_value; /* a status register that cannot change during this run */
    u32 declined, declined_address, declined_stall;
    u32 lowest_sp;
    u32 dividend, divisor, quotient, remainder, divider_status, spinlocks;
    u32 newer[CACHE_SETS], older[CACHE_SETS];
} Shared;

typedef struct {
    Shared *s;
    u32 *r;
    u32 pc, next_pc, n, z, c, v;
    u32 cycles, stall;
} Cpu;

/* The cache has 16 KB in two ways of 8-byte lines, and evicts the one less recently used. */
INLINE void touch_flash(Cpu *cpu, u32 address) {
    Shared *s = cpu->s;
    u32 line = address >> 3, set = line % CACHE_SETS;
    if (s->newer[set] == line) return;
    if (s->older[set] != line) {
        s->misses++;
        cpu->stall += s->miss_cycles;
    }
    s->older[set] = s->newer[set];
    s->newer[set] = line;
}

INLINE u8 *in_ram(Cpu *cpu, u32 address, u32 size) {
    return address - RAM <= RAM_SIZE - size ? cpu->s->ram + (address - RAM) : 0;
}

INLINE u8 *readable(Cpu *cpu, u32 address, u32 size) {
    if (address >> 24 == FLASH >> 24) {
        touch_flash(cpu, address);
        return cpu->s->flash + (address - FLASH);
    }
    return address < ROM_SIZE ? cpu->s->rom + address : in_ram(cpu, address, size);
}

/* The registers that MicroPython uses all the time: the divider, the spinlocks and the timer. */

static void divide(Shared *s, int is_signed) {
    long long a = is_signed ? (long long)(int)s->dividend : s->dividend;
    long long b = is_signed ? (long long)(int)s->divisor : s->divisor;
    s->quotient = b ? a / b : a < 0 ? 1 : -1;
    s->remainder = b ? a % b : a;
}

static int read_sio(Shared *s, u32 offset, u32 *value) {
    if (offset - SPINLOCKS < SPINLOCKS_SIZE) {
        u32 lock = 1u << (offset - SPINLOCKS) / 4;
        *value = lock & ~s->spinlocks;
        s->spinlocks |= lock;
        return 1;
    }
    switch (offset) {
    case CPU_ID: *value = 0; return 1;
    case UDIVIDEND: case SDIVIDEND: *value = s->dividend; return 1;
    case UDIVISOR: case SDIVISOR: *value = s->divisor; return 1;
    case QUOTIENT: *value = s->quotient; s->divider_status &= ~DIRTY; return 1;
    case REMAINDER: *value = s->remainder; return 1;
    case DIVIDER_STATUS: *value = s->divider_status; return 1;
    }
    return 0;
}

static int write_sio(Shared *s, u32 offset, u32 value) {
    if (offset - SPINLOCKS < SPINLOCKS_SIZE) {
        s->spinlocks &= ~(1u << (offset - SPINLOCKS) / 4);
        return 1;
    }
    switch (offset) {
    case UDIVIDEND: case SDIVIDEND: s->dividend = value; divide(s, offset == SDIVIDEND); break;
    case UDIVISOR: case SDIVISOR: s->divisor = value; divide(s, offset == SDIVISOR); break;
    case QUOTIENT: s->quotient = value; break;
    case REMAINDER: s->remainder = value; break;
    default: return 0;
    }
    s->divider_status = READY | DIRTY;
    return 1;
}

static u32 load_register(Shared *s, u32 *to, u32 address, u32 cycles) {
    if (address == s->polled_address) {
        *to = s->polled_value;
    } else if (address == TIMER_LOW || address == TIMER_HIGH) {
        u64 us = (u64)((s->ns + (double)cycles * NS_PER_CYCLE) / 1000);
        *to = address == TIMER_LOW ? us : us >> 32;
    } else if (!read_sio(s, address - SIO, to)) {
        s->declined_address = address;
        return DECLINED;
    }
    return address >> 28 == SIO >> 28 ? 1 : address >> 28 == TIMER_LOW >> 28 ? 4 : 2;
}

/* Each function from here on does an instruction and returns its cycles, or changes nothing. */

INLINE u32 load(Cpu *cpu, u32 *to, u32 address, u32 size, int is_signed) {
    u8 *at = readable(cpu, address, size);
    if (!at) return size == 4 ? load_register(cpu->s, to, address, cpu->cycles) : DECLINED;
    if (size == 4) *to = *(u32 *)at;
    if (size == 2) *to = is_signed ? (u32)(short)*(u16 *)at : *(u16 *)at;
    if (size == 1) *to = is_signed ? (u32)(signed char)*at : *at;
    return 2;
}

INLINE u32 store(Cpu *cpu, u32 value, u32 address, u32 size) {
    u8 *at = in_ram(cpu, address, size);
    if (!at) return size == 4 ? write_sio(cpu->s, address - SIO, value) : DECLINED;
    if (size == 4) *(u32 *)at = value;
    if (size == 2) *(u16 *)at = value;
    if (size == 1) *at = value;
    return 2;
}

INLINE u32 count(u32 list) {
    list -= list >> 1 & 0x55;
    list = (list & 0x33) + (list >> 2 & 0x33);
    return (list + (list >> 4)) & 15;
}

INLINE void copy_to_registers(Cpu *cpu, u32 *words, u32 list) {
    for (; list; list &= list - 1) cpu->r[__builtin_ctz(list)] = *words++;
}

INLINE void copy_from_registers(Cpu *cpu, u32 *words, u32 list) {
    for (; list; list &= list - 1) *words++ = cpu->r[__builtin_ctz(list)];
}

INLINE u32 load_or_store_many(Cpu *cpu, u32 base, u32 list, int loads) {
    u32 address = cpu->r[base], size = 4 * count(list);
    u32 *words = (u32 *)(loads ? readable(cpu, address, size) : in_ram(cpu, address, size));
    if (!words) return DECLINED;
    if (loads) copy_to_registers(cpu, words, list);
    else copy_from_registers(cpu, words, list);
    if (!(list >> base & 1)) cpu->r[base] = address + size;
    return 1 + size / 4;
}

INLINE u32 set_sp(Cpu *cpu, u32 sp) {
    cpu->r[SP] = sp & ~3;
    if (sp < cpu->s->lowest_sp) cpu->s->lowest_sp = sp;
    return 1;
}

INLINE int ends_exception(u32 target) { return target >> 28 == 15; }

INLINE u32 push(Cpu *cpu, u32 list, u32 with_lr) {
    u32 n = count(list), sp = cpu->r[SP] - 4 * (n + with_lr);
    u32 *words = (u32 *)in_ram(cpu, sp, 4 * (n + with_lr));
    if (!words) return DECLINED;
    copy_from_registers(cpu, words, list | with_lr << LR);
    return set_sp(cpu, sp) + n;
}

INLINE u32 pop(Cpu *cpu, u32 list, u32 with_pc) {
    u32 n = count(list), *words = (u32 *)in_ram(cpu, cpu->r[SP], 4 * (n + with_pc));
    if (!words || (with_pc && ends_exception(words[n]))) return DECLINED;
    copy_to_registers(cpu, words, list);
    if (with_pc) cpu->next_pc = words[n] & ~1;
    cpu->r[SP] += 4 * (n + with_pc);
    return 1 + n + 2 * with_pc;
}

INLINE u32 jump(Cpu *cpu, u32 target) {
    cpu->next_pc = target & ~1;
    return 2;
}

INLINE u32 mask_interrupts(Cpu *cpu, u32 masked, u32 cycles) {
    if (!masked && cpu->s->interrupt_pending) return DECLINED;
    cpu->s->primask = masked;
    return cycles;
}

/* Arithmetic. These set the flags and return the result. */

INLINE u32 logic(Cpu *cpu, u32 result) {
    cpu->n = result >> 31;
    cpu->z = !result;
    return result;
}

INLINE u32 add(Cpu *cpu, u32 a, u32 b, u32 carry) {
    u64 sum = (u64)a + b + carry;
    cpu->c = sum >> 32;
    cpu->v = ((a ^ (u32)sum) & (b ^ (u32)sum)) >> 31;
    return logic(cpu, sum);
}

INLINE u32 subtract(Cpu *cpu, u32 a, u32 b) { return add(cpu, a, ~b, 1); }

INLINE u32 shift_left(Cpu *cpu, u32 value, u32 by) {
    u64 wide = (u64)value << (by > 33 ? 33 : by);
    if (by) cpu->c = wide >> 32 & 1;
    return logic(cpu, wide);
}

INLINE u32 shift_right(Cpu *cpu, long long value, u32 by) {
    long long wide = value * 2 >> (by > 33 ? 33 : by);
    if (by) cpu->c = wide & 1;
    return logic(cpu, wide >> 1);
}

INLINE u32 rotate(Cpu *cpu, u32 value, u32 by) {
    u32 result = value >> (by & 31) | value << (-by & 31);
    if (by) cpu->c = result >> 31;
    return logic(cpu, result);
}

INLINE u32 holds(Cpu *cpu, u32 condition) {
    u32 met;
    switch (condition >> 1) {
    case 0: met = cpu->z; break;
    case 1: met = cpu->c; break;
    case 2: met = cpu->n; break;
    case 3: met = cpu->v; break;
    case 4: met = cpu->c && !cpu->z; break;
    case 5: met = cpu->n == cpu->v; break;
    default: met = cpu->n == cpu->v && !cpu->z;
    }
    return met ^ (condition & 1);
}

/* Decoding, by the groups of the Armv6-M Architecture Reference Manual, A5.2. */

INLINE u32 data_processing(Cpu *cpu, u32 op) {
    u32 *d = cpu->r + (op & 7), m = cpu->r[op >> 3 & 7];
    switch (op >> 6 & 15) {
    case 0: *d = logic(cpu, *d & m); break;
    case 1: *d = logic(cpu, *d ^ m); break;
    case 2: *d = shift_left(cpu, *d, m & 255); break;
    case 3: *d = shift_right(cpu, *d, m & 255); break;
    case 4: *d = shift_right(cpu, (int)*d, m & 255); break;
    case 5: *d = add(cpu, *d, m, cpu->c); break;
    case 6: *d = add(cpu, *d, ~m, cpu->c); break;
    case 7: *d = rotate(cpu, *d, m & 255); break;
    case 8: logic(cpu, *d & m); break;
    case 9: *d = subtract(cpu, 0, m); break;
    case 10: subtract(cpu, *d, m); break;
    case 11: add(cpu, *d, m, 0); break;
    case 12: *d = logic(cpu, *d | m); break;
    case 13: *d = logic(cpu, *d * m); break;
    case 14: *d = logic(cpu, *d & ~m); break;
    case 15: *d = logic(cpu, ~m); break;
    }
    return 1;
}

INLINE u32 high_registers(Cpu *cpu, u32 op) {
    u32 *r = cpu->r, d = (op >> 4 & 8) | (op & 7);
    r[PC] = cpu->pc + 4; /* as an operand */
    u32 value = r[op >> 3 & 15];
    switch (op >> 8 & 3) {
    case 0: value += r[d]; break;                 /* ADD */
    case 1: subtract(cpu, r[d], value); return 1; /* CMP */
    case 2: break;                                /* MOV */
    case 3:                                       /* BX, BLX */
        if (ends_exception(value)) return DECLINED;
        if (op & 0x80) r[LR] = cpu->next_pc | 1;
        return jump(cpu, value);
    }
    if (d == PC) return jump(cpu, value);
    if (d == SP) return set_sp(cpu, value);
    r[d] = value;
    return 1;
}

INLINE u32 load_or_store_indexed(Cpu *cpu, u32 op) {
    u32 *t = cpu->r + (op & 7), address = cpu->r[op >> 3 & 7] + cpu->r[op >> 6 & 7];
    switch (op >> 9 & 7) {
    case 0: return store(cpu, *t, address, 4);
    case 1: return store(cpu, *t, address, 2);
    case 2: return store(cpu, *t, address, 1);
    case 3: return load(cpu, t, address, 1, 1);
    case 4: return load(cpu, t, address, 4, 0);
    case 5: return load(cpu, t, address, 2, 0);
    case 6: return load(cpu, t, address, 1, 0);
    default: return load(cpu, t, address, 2, 1);
    }
}

INLINE u32 miscellaneous(Cpu *cpu, u32 op) {
    u32 *d = cpu->r + (op & 7), m = cpu->r[op >> 3 & 7];
    if (op >> 9 == 0x5A) return push(cpu, op & 255, op >> 8 & 1);
    if (op >> 9 == 0x5E) return pop(cpu, op & 255, op >> 8 & 1);
    switch (op & 0xFFC0) {
    case 0xB000: case 0xB040: return set_sp(cpu, cpu->r[SP] + 4 * (op & 127));
    case 0xB080: case 0xB0C0: return set_sp(cpu, cpu->r[SP] - 4 * (op & 127));
    case 0xB200: *d = (short)m; return 1;
    case 0xB240: *d = (signed char)m; return 1;
    case 0xB280: *d = (u16)m; return 1;
    case 0xB2C0: *d = (u8)m; return 1;
    case 0xBA00: *d = __builtin_bswap32(m); return 1;
    case 0xBA40: *d = (m & 0x00FF00FF) << 8 | (m >> 8 & 0x00FF00FF); return 1;
    }
    switch (op) {
    case 0xB662: return mask_interrupts(cpu, 0, 1); /* CPSIE */
    case 0xB672: return mask_interrupts(cpu, 1, 1); /* CPSID */
    case 0xBF00: return 1;                          /* NOP */
    case 0xBF40: cpu->s->event = 1; return 1;       /* SEV */
    }
    return DECLINED;
}

INLINE u32 wide(Cpu *cpu, u32 op, u32 second) {
    cpu->next_pc += 2;
    if ((second & 0xD000) == 0xD000) { /* BL */
        int sign = (int)(op << 21) >> 31;
        u32 i1 = ~(second >> 13 ^ sign) & 1, i2 = ~(second >> 11 ^ sign) & 1;
        cpu->r[LR] = cpu->next_pc | 1;
        cpu->next_pc += (u32)sign << 24 | i1 << 23 | i2 << 22 | (op & 0x3FF) << 12 | (second & 0x7FF) << 1;
        return 3;
    }
    if (op == 0xF3BF) return 3; /* the barriers */
    if ((second & 0xF0FF) != (0x8000 | PRIMASK)) return DECLINED;
    if (op >> 4 == 0xF38) return mask_interrupts(cpu, cpu->r[op & 15] & 1, 3); /* MSR */
    cpu->r[second >> 8 & 15] = cpu->s->primask;                                /* MRS */
    return 3;
}

INLINE u32 step(Cpu *cpu) {
    u16 *code = (u16 *)readable(cpu, cpu->pc, 4);
    if (!code) return DECLINED;
    u32 op = *code, *r = cpu->r;
    u32 *low = r + (op & 7), *high = r + (op >> 8 & 7), m = r[op >> 3 & 7];
    u32 imm5 = op >> 6 & 31, imm8 = op & 255, aligned_pc = (cpu->pc + 4) & ~3;
    cpu->next_pc = cpu->pc + 2;
    switch (op >> 11) {
    case 0: *low = shift_left(cpu, m, imm5); return 1;
    case 1: *low = shift_right(cpu, m, imm5 ? imm5 : 32); return 1;
    case 2: *low = shift_right(cpu, (int)m, imm5 ? imm5 : 32); return 1;
    case 3: {
        u32 operand = op & 0x400 ? imm5 & 7 : r[imm5 & 7];
        *low = op & 0x200 ? subtract(cpu, m, operand) : add(cpu, m, operand, 0);
        return 1;
    }
    case 4: *high = logic(cpu, imm8); return 1;
    case 5: subtract(cpu, *high, imm8); return 1;
    case 6: *high = add(cpu, *high, imm8, 0); return 1;
    case 7: *high = subtract(cpu, *high, imm8); return 1;
    case 8: return op & 0x400 ? high_registers(cpu, op) : data_processing(cpu, op);
    case 9: return load(cpu, high, aligned_pc + 4 * imm8, 4, 0);
    case 10: case 11: return load_or_store_indexed(cpu, op);
    case 12: return store(cpu, *low, m + 4 * imm5, 4);
    case 13: return load(cpu, low, m + 4 * imm5, 4, 0);
    case 14: return store(cpu, *low, m + imm5, 1);
    case 15: return load(cpu, low, m + imm5, 1, 0);
    case 16: return store(cpu, *low, m + 2 * imm5, 2);
    case 17: return load(cpu, low, m + 2 * imm5, 2, 0);
    case 18: return store(cpu, *high, r[SP] + 4 * imm8, 4);
    case 19: return load(cpu, high, r[SP] + 4 * imm8, 4, 0);
    case 20: *high = aligned_pc + 4 * imm8; return 1;
    case 21: *high = r[SP] + 4 * imm8; return 1;
    case 22: case 23: return miscellaneous(cpu, op);
    case 24: return load_or_store_many(cpu, op >> 8 & 7, imm8, 0);
    case 25: return load_or_store_many(cpu, op >> 8 & 7, imm8, 1);
    case 26: case 27:
        if ((op >> 9 & 7) == 7) return DECLINED; /* UDF, SVC */
        return holds(cpu, op >> 8 & 15) ? jump(cpu, cpu->pc + 4 + 2 * (signed char)op) : 1;
    case 28: return jump(cpu, cpu->pc + 4 + ((int)(op << 21) >> 20));
    case 30: return wide(cpu, op, code[1]);
    }
    return DECLINED;
}

/* Runs for `budget` cycles or just over, or up to an instruction that it declines. */
u32 run(Shared *s, u32 budget) {
    Cpu cpu = {.s = s, .r = s->r, .pc = s->r[PC] & ~1};
    cpu.n = s->apsr >> 31, cpu.z = s->apsr >> 30 & 1;
    cpu.c = s->apsr >> 29 & 1, cpu.v = s->apsr >> 28 & 1;
    s->declined = s->declined_address = s->event = 0;
    while (cpu.cycles < budget) {
        cpu.stall = 0;
        u32 cycles = step(&cpu);
        if (cycles == DECLINED) {
            s->declined = 1;
            s->declined_stall = cpu.stall;
            break;
        }
        cpu.cycles += cycles + cpu.stall;
        cpu.pc = cpu.next_pc;
    }
    s->r[PC] = cpu.pc;
    s->apsr = cpu.n << 31 | cpu.z << 30 | cpu.c << 29 | cpu.v << 28;
    return cpu.cycles;
}
