//go:build goexperiment.simd

// descent.go has the plain twin of this. A member's step is put off until its next product, so that the two pass over x only once.
// Members go two at a time, one in each lane of the exponential.

#include "go_asm.h"
#include "textflag.h"
#include "macros.h"

#define NUMBER_OF(at, offset) Get at; I32WrapI64; F64Load $(offset)

// PASS takes the step that member m has put off, and leaves its product with row R10 in V4. V0 holds what x keeps of itself.
#define PASS(m) \
	FIELD(R7, m, Descender_X); FIELD(R8, m, Descender_last); SUM(R9, R7, R5); \
	Get m; I32WrapI64; Get R10; I64Store $Descender_last; \
	NUMBER_OF(m, Descender_weight); F64x2Splat; Set V1; ZERO; Set V4; \
	Loop; \
		PAIR(R7, 0); Get V0; F64x2Mul; PAIR(R8, 0); Get V1; F64x2Mul; F64x2Add; Set V2; STORE(R7, 0, V2); \
		PAIR(R10, 0); ADD(V4, V2); MOVE(R7, 16); MOVE(R8, 16); MOVE(R10, 16); \
	WHILE_BELOW(R7, R9)

// PRODUCT sets f to member m's margin at step R6, or to its residual if there are targets. A row that is not there is a trap.
#define PRODUCT(m, f) \
	FIELD(R11, m, Descender_Rows); Get R11; Get R6; I64Const $2; I64Shl; I64Add; I32WrapI64; I64Load32U $0; Set R11; \
	Get R11; Get R4; I64Mul; Set R10; FIELD(R7, R0, Descent_Rows+Rows_Values+8); Get R10; Get R7; I64GeU; If; UNDEF; End; \
	FIELD(R7, R0, Descent_Rows+Rows_Values); BYTES(R10); SUM(R10, R10, R7); \
	PASS(m); TOTAL(V4); Set f; \
	Get R3; I64Const $0; I64Ne; If; BYTES(R11); SUM(R11, R11, R3); NUMBER(R11); Get f; F64Sub; Set f; End

#define WEIGH(m, lane) Get m; I32WrapI64; Get V5; LANE(lane); Tee F16; F64Store $Descender_weight; Get F16; F64Abs; Get F17; F64Add; Set F17

TEXT ·descend(SB), NOSPLIT, $0-64
	MOVD d+0(FP), R0
	MOVD team_base+8(FP), R1
	MOVD team_len+16(FP), R2
	MOVD $·constants(SB), R14
	Get R2; I64Const $Descender__size; I64Mul; Get R1; I64Add; Set R2 // the end of the team
	FIELD(R3, R0, Descent_Targets); FIELD(R4, R0, Descent_Rows+Rows_Stride); FIELD(R5, R0, Descent_Width); BYTES(R5)
	Get R1; Set R12
	Loop
		// No step has been put off yet.
		FIELD(R10, R0, Descent_Rows+Rows_Values); Get R12; I32WrapI64; Get R10; I64Store $Descender_last
		Get R12; I32WrapI64; F64Const $0.0; F64Store $Descender_weight; MOVE(R12, Descender__size)
	WHILE_BELOW(R12, R2)
	CONSTANT(table_one); Set V0; F64Const $0.0; Tee F17; Set F19 // F17 is the travel
	MOVD $0, R6
	Loop
		MOVD sizes_base+32(FP), R7
		Get R7; Get R6; I64Const $3; I64Shl; I64Add; I32WrapI64; F64Load $0; Set F20
		Get R1; Set R12
		Loop
			PRODUCT(R12, F18)
			Get R12; Set R13; MOVE(R13, Descender__size); Get R13; Get R2; I64LtS
			If
				PRODUCT(R13, F19)
			End
			Get F18; F64x2Splat; Get F19; F64x2ReplaceLane $0, $1; Set V5
			Get R3; I64Eqz
			If
				Get V5; CONSTANT(table_log2E); F64x2Mul; PADE // and then pullOf
				Get V8; Get V9; F64x2Sub; Tee V5; Get V5; Get V8; Get V9; F64x2Add; Get V6; F64x2Mul; F64x2Add; F64x2Div; Set V5
			End
			Get V5; Get F20; F64x2Splat; F64x2Mul; Set V5
			WEIGH(R12, 0); Get R13; Get R2; I64LtS
			If
				WEIGH(R13, 1)
			End
			MOVE(R12, 2*Descender__size)
		WHILE_BELOW(R12, R2)
		F64Const $1.0; Get F20; NUMBER_OF(R0, Descent_L2); F64Mul; F64Sub; Tee F16; F64x2Splat; Set V0
		Get F16; F64Abs; Get F16; F64Sub; F64Const $1e300; F64Mul; Get F17; F64Add; Set F17
		MOVE(R6, 1)
		MOVD sizes_len+40(FP), R7
	WHILE_BELOW(R6, R7)
	Loop
		FIELD(R10, R1, Descender_last); PASS(R1); MOVE(R1, Descender__size)
	WHILE_BELOW(R1, R2)
	Get SP; Get F17; F64Store travel+56(FP)
	RET
