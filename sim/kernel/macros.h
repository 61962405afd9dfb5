// What the kernels in assembly share. R stands for a whole number or an address, F for a number, and V for a pair.

// The assembler reads the immediates of these two from a second operand.
#define STORE_AT(offset) V128Store $0, $(offset)
#define LANE(index) F64x2ExtractLane $0, $(index)

// These leave a value on the stack.
#define PAIR(at, offset) Get at; I32WrapI64; V128Load $(offset)
#define NUMBER(at) Get at; I32WrapI64; F64Load $0
#define TOTAL(v) Get v; LANE(0); Get v; LANE(1); F64Add

#define ZERO F64Const $0.0; F64x2Splat
#define BOTH(v, at) NUMBER(at); F64x2Splat; Set v
#define STORE(at, offset, v) Get at; I32WrapI64; Get v; STORE_AT(offset)
#define SUM(r, a, b) Get a; Get b; I64Add; Set r
#define MOVE(r, bytes) Get r; I64Const $(bytes); I64Add; Set r
#define BYTES(r) Get r; I64Const $3; I64Shl; Set r
#define FIELD(r, at, offset) Get at; I32WrapI64; I64Load $(offset); Set r

// ADD adds the product of v and the pair on the stack to sum.
#define ADD(sum, v) Get v; F64x2Mul; Get sum; F64x2Add; Set sum

// WHILE_BELOW ends a loop that goes on while r is below end.
#define WHILE_BELOW(r, end) Get r; Get end; I64LtS; BrIf $0; End

// FITS tells whether so many bytes lie between r and end.
#define FITS(r, bytes, end) Get r; I64Const $(bytes); I64Add; Get end; I64LeS

// R14 must hold the address of the constants of exponential.go.
#define CONSTANT(offset) PAIR(R14, offset)

// PADE is reduced and pade there, on the pair on the stack. It leaves s in V6, and even and odd in V8 and V9. It overwrites V5 and V7.
#define PADE \
	CONSTANT(table_lowest); I32x4MinU; CONSTANT(table_highest); I32x4MinS; Tee V5; \
	CONSTANT(table_rounder); F64x2Add; Tee V7; I32Const $52; I64x2Shl; Set V6; \
	Get V5; Get V7; CONSTANT(table_rounder); F64x2Sub; F64x2Sub; Tee V5; Get V5; F64x2Mul; Set V7; \
	Get V7; CONSTANT(table_pade4); F64x2Mul; CONSTANT(table_pade2); F64x2Add; Get V7; F64x2Mul; CONSTANT(table_one); F64x2Add; Set V8; \
	Get V7; CONSTANT(table_pade5); F64x2Mul; CONSTANT(table_pade3); F64x2Add; Get V7; F64x2Mul; CONSTANT(table_pade1); F64x2Add; Get V5; F64x2Mul; Set V9
