//go:build goexperiment.simd

// The four loops of a dense layer. dense.go has their plain twins. They are written by hand because only so can a loop
// be a WebAssembly loop, and not a jump through the function's table. Each loop runs at least once.

#include "go_asm.h"
#include "textflag.h"
#include "macros.h"

// Two outputs on a block of rows stay in V0 to V7, while the inputs go by. An odd last output is done twice.
#define INTO_BOTH(p, q, offset) PAIR(R13, offset); Tee V10; ADD(p, V8); Get V10; ADD(q, V9)

TEXT ·multiply(SB), NOSPLIT, $0-128
	MOVD out_base+0(FP), R0
	MOVD weights_base+24(FP), R1
	MOVD biases_base+72(FP), R2
	MOVD biases_len+80(FP), R3       // outputs left
	MOVD inputStride+112(FP), R4
	MOVD rows+120(FP), R5
	BYTES(R4); BYTES(R5)
	Loop
		// R6 is 1 if there is a second output, and R7 leads to its weights.
		Get R3; I64Const $1; I64GtS; I64ExtendI32U; Set R6
		MOVD outputStride+104(FP), R7
		Get R7; Get R6; I64Mul; Set R7; BYTES(R7)
		MOVD $0, R8                  // the block
		Loop
			BOTH(V0, R2); Get V0; Tee V1; Tee V2; Set V3
			Get R6; Set R9; BYTES(R9); SUM(R9, R9, R2)
			BOTH(V4, R9); Get V4; Tee V5; Tee V6; Set V7
			MOVD in_base+48(FP), R13
			MOVD in_len+56(FP), R14
			BYTES(R14); SUM(R14, R14, R13); SUM(R13, R13, R8)
			Get R1; Set R12
			Loop
				BOTH(V8, R12); SUM(R9, R12, R7); BOTH(V9, R9)
				INTO_BOTH(V0, V4, 0); INTO_BOTH(V1, V5, 16); INTO_BOTH(V2, V6, 32); INTO_BOTH(V3, V7, 48)
				SUM(R12, R12, R4); SUM(R13, R13, R5)
			WHILE_BELOW(R13, R14)
			SUM(R9, R0, R8)
			STORE(R9, 0, V0); STORE(R9, 16, V1); STORE(R9, 32, V2); STORE(R9, 48, V3)
			Get R5; Get R6; I64Mul; Get R9; I64Add; Set R9
			STORE(R9, 0, V4); STORE(R9, 16, V5); STORE(R9, 32, V6); STORE(R9, 48, V7)
			MOVE(R8, 64)
		WHILE_BELOW(R8, R5)
		SUM(R0, R0, R5); SUM(R0, R0, R5); SUM(R1, R1, R7); SUM(R1, R1, R7); MOVE(R2, 16); MOVE(R3, -2)
		Get R3; I64Const $0; I64GtS; BrIf $0
	End
	RET

// The deltas of one output on up to two blocks of rows stay in V0 to V7, while the inputs go by.
#define DELTA(v, offset) PAIR(R9, offset); Tee v; Get V8; F64x2Add; Set V8
#define FOUR_DELTAS(a, b, c, d, offset) DELTA(a, offset); DELTA(b, offset+16); DELTA(c, offset+32); DELTA(d, offset+48)
#define TWO_PRODUCTS(a, b, offset) PAIR(R11, offset); Get a; F64x2Mul; PAIR(R11, offset+16); Get b; F64x2Mul; F64x2Add
#define FOUR_PRODUCTS(a, b, c, d, offset) TWO_PRODUCTS(a, b, offset); TWO_PRODUCTS(c, d, offset+32); F64x2Add
#define ADD_TOTAL(at, v) Get at; I32WrapI64; NUMBER(at); TOTAL(v); F64Add; F64Store $0

TEXT ·addOuter(SB), NOSPLIT, $0-112
	MOVD matrix_base+0(FP), R0
	MOVD biases_base+24(FP), R1
	MOVD biases_len+32(FP), R2
	MOVD deltas_base+48(FP), R3
	MOVD in_base+72(FP), R4
	MOVD inputs+96(FP), R5
	MOVD rows+104(FP), R6
	BYTES(R2); SUM(R2, R2, R1); BYTES(R5); BYTES(R6)
	Loop
		SUM(R7, R0, R5)              // the end of this output's line
		MOVD $0, R8                  // the block
		Loop
			SUM(R9, R3, R8); Get R0; Set R10; SUM(R11, R4, R8); ZERO; Set V8
			FOUR_DELTAS(V0, V1, V2, V3, 0)
			FITS(R8, 128, R6)
			If
				FOUR_DELTAS(V4, V5, V6, V7, 64)
				Loop
					FOUR_PRODUCTS(V0, V1, V2, V3, 0); FOUR_PRODUCTS(V4, V5, V6, V7, 64); F64x2Add; Set V9
					ADD_TOTAL(R10, V9); SUM(R11, R11, R6); MOVE(R10, 8)
				WHILE_BELOW(R10, R7)
			Else
				Loop
					FOUR_PRODUCTS(V0, V1, V2, V3, 0); Set V9
					ADD_TOTAL(R10, V9); SUM(R11, R11, R6); MOVE(R10, 8)
				WHILE_BELOW(R10, R7)
			End
			ADD_TOTAL(R1, V8); MOVE(R8, 128)
		WHILE_BELOW(R8, R6)
		Get R7; Set R0; SUM(R3, R3, R6); MOVE(R1, 8)
	WHILE_BELOW(R1, R2)
	RET

// Four outputs stay in V0 to V3, while the inputs go by in pairs.
#define OUTPUT(offset, v) Get R1; I32WrapI64; Get R5; I32WrapI64; F64Load $(offset); TOTAL(v); F64Add; F64Store $(offset)
#define LINE(sum) PAIR(R9, 0); ADD(sum, V4); SUM(R9, R9, R3)

TEXT ·forward(SB), NOSPLIT, $0-96
	MOVD out_base+0(FP), R1
	MOVD out_len+8(FP), R2
	MOVD weights_base+24(FP), R0
	MOVD in_base+48(FP), R4
	MOVD in_len+56(FP), R3
	MOVD biases_base+72(FP), R5
	BYTES(R3); BYTES(R2); SUM(R2, R2, R1); SUM(R6, R4, R3) // the ends of the outputs and of the inputs
	Loop
		ZERO; Tee V0; Tee V1; Tee V2; Set V3
		Get R4; Set R7; Get R0; Set R8
		FITS(R1, 32, R2)
		If
			Loop
				PAIR(R7, 0); Set V4; Get R8; Set R9
				LINE(V0); LINE(V1); LINE(V2); LINE(V3)
				MOVE(R7, 16); MOVE(R8, 16)
			WHILE_BELOW(R7, R6)
			OUTPUT(0, V0); OUTPUT(8, V1); OUTPUT(16, V2); OUTPUT(24, V3)
			Get R3; I64Const $2; I64Shl; Get R0; I64Add; Set R0; MOVE(R1, 32); MOVE(R5, 32)
		Else
			Loop
				PAIR(R7, 0); Set V4; PAIR(R8, 0); ADD(V0, V4)
				MOVE(R7, 16); MOVE(R8, 16)
			WHILE_BELOW(R7, R6)
			OUTPUT(0, V0)
			SUM(R0, R0, R3); MOVE(R1, 8); MOVE(R5, 8)
		End
	WHILE_BELOW(R1, R2)
	RET

// A block of inputs, or a pair, stays in V4 to V7 and its deltas in V0 to V3, while the outputs go by.
#define BACK(sum, in, offset) PAIR(R10, offset); ADD(sum, V8); Get R11; I32WrapI64; PAIR(R11, offset); Get in; Get V8; F64x2Mul; F64x2Add; STORE_AT(offset)
#define NEXT_OUTPUT SUM(R10, R10, R3); SUM(R11, R11, R3); MOVE(R9, 8)

TEXT ·backward(SB), NOSPLIT, $0-56
	MOVD l+0(FP), R15
	MOVD target_base+8(FP), R0
	MOVD parameters_base+32(FP), R1
	FIELD(R2, R15, Layer_in); FIELD(R3, R15, Layer_in+8); FIELD(R4, R15, Layer_below); FIELD(R5, R15, Layer_above); FIELD(R6, R15, Layer_above+8)
	BYTES(R3); Get R6; Get R3; I64Mul; Get R0; I64Add; Set R12 // the biases
	BYTES(R6); SUM(R6, R6, R5); SUM(R7, R2, R3)                // the ends of the deltas and of the inputs
	Loop
		ZERO; Tee V0; Tee V1; Tee V2; Set V3
		Get R5; Set R9; Get R1; Set R10; Get R0; Set R11; PAIR(R2, 0); Set V4
		FITS(R2, 64, R7)
		If
			PAIR(R2, 16); Set V5; PAIR(R2, 32); Set V6; PAIR(R2, 48); Set V7
			Loop
				BOTH(V8, R9); BACK(V0, V4, 0); BACK(V1, V5, 16); BACK(V2, V6, 32); BACK(V3, V7, 48); NEXT_OUTPUT
			WHILE_BELOW(R9, R6)
			STORE(R4, 16, V1); STORE(R4, 32, V2); STORE(R4, 48, V3)
			MOVD $64, R8
		Else
			Loop
				BOTH(V8, R9); BACK(V0, V4, 0); NEXT_OUTPUT
			WHILE_BELOW(R9, R6)
			MOVD $16, R8
		End
		STORE(R4, 0, V0); SUM(R0, R0, R8); SUM(R1, R1, R8); SUM(R2, R2, R8); SUM(R4, R4, R8)
	WHILE_BELOW(R2, R7)
	Loop
		Get R12; I32WrapI64; NUMBER(R12); NUMBER(R5); F64Add; F64Store $0
		MOVE(R12, 8); MOVE(R5, 8)
	WHILE_BELOW(R5, R6)
	RET
