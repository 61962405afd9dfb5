//go:build goexperiment.simd

// gaussians.go has the plain twin of this.

#include "go_asm.h"
#include "textflag.h"
#include "macros.h"

#define INTO(sum) Get sum; F64x2Add; Set sum

TEXT ·sumGaussians(SB), NOSPLIT, $0-48
	MOVD sums+0(FP), R0
	MOVD rows_base+24(FP), R1
	MOVD rows_len+32(FP), R2
	MOVD $·constants(SB), R14
	F64Load x+8(FP); F64x2Splat; Set V0
	F64Load y+16(FP); F64x2Splat; Set V1
	Get R2; I64Const $2; I64Shl; Get R1; I64Add; Set R2 // the end of the rows
	FIELD(R3, R0, Gaussians_Centres); FIELD(R4, R0, Gaussians_Centres+8)
	ZERO; Tee V10; Tee V11; Tee V12; Tee V13; Tee V14; Set V15
	PAIR(R0, Gaussians_Sharpness); CONSTANT(table_negativeLog2E); F64x2Mul; Set V4
	Loop
		// A row that is not there is a trap.
		Get R1; I32WrapI64; I64Load32U $0; Tee R5; Get R4; I64GeU; If; UNDEF; End
		Get R5; I64Const $5; I64Shl; Get R3; I64Add; Set R5
		Get V0; PAIR(R5, 0); F64x2Sub; Tee V2; INTO(V10)
		Get V1; PAIR(R5, 16); F64x2Sub; Tee V3; INTO(V11)
		Get V2; Get V2; F64x2Mul; Get V3; Get V3; F64x2Mul; F64x2Add; Tee V5; INTO(V12)
		Get V5; Get V4; F64x2Mul; PADE // and then powerOf
		Get V8; Get V9; F64x2Add; Get V6; F64x2Mul; Get V8; Get V9; F64x2Sub; F64x2Div; Tee V5; INTO(V13)
		Get V2; ADD(V14, V5); Get V3; ADD(V15, V5)
		MOVE(R1, 4)
	WHILE_BELOW(R1, R2)
	STORE(R0, Gaussians_DX, V10); STORE(R0, Gaussians_DY, V11); STORE(R0, Gaussians_Squares, V12)
	STORE(R0, Gaussians_Heights, V13); STORE(R0, Gaussians_Across, V14); STORE(R0, Gaussians_Up, V15)
	RET
