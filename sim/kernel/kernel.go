// Package kernel holds the inner loops of the models, written on pairs of numbers. In the browser a pair is a
// vector register, and elsewhere a plain struct. Nothing is fused or relaxed, so every browser gives the same bits.
//
// In Go's WebAssembly every jump goes through one table, and costs more than the arithmetic on several numbers. So a kernel
// checks its slices once, goes on by pointers, and does much in each iteration. Six loops that this would not make quick enough are in assembly.
package kernel

import "unsafe"

// Block is how many numbers the kernels on blocks take at once. Their lengths are multiples of it.
const Block = 8

// Sizes in bytes.
const (
	numberSize = 8
	pairSize   = 2 * numberSize
	blockSize  = Block * numberSize
)

// Padded rounds a length up to whole blocks.
func Padded(length int) int { return (length + Block - 1) &^ (Block - 1) }

// start returns the address of a slice, and panics unless that holds so many numbers.
func start(numbers []float64, length int) unsafe.Pointer {
	return unsafe.Pointer(unsafe.SliceData(numbers[:length]))
}

func numberAt(base unsafe.Pointer, offset int) *float64 { return (*float64)(unsafe.Add(base, offset)) }

func pairAt(base unsafe.Pointer, offset int) pair { return load(unsafe.Add(base, offset)) }

func setPair(base unsafe.Pointer, offset int, p pair) { store(unsafe.Add(base, offset), p) }

func bothAt(base unsafe.Pointer, offset int) pair { return both(*numberAt(base, offset)) }

func setBlock(at unsafe.Pointer, p0, p1, p2, p3 pair) {
	store(at, p0)
	store(unsafe.Add(at, pairSize), p1)
	store(unsafe.Add(at, 2*pairSize), p2)
	store(unsafe.Add(at, 3*pairSize), p3)
}

func setPairs(base unsafe.Pointer, offset int, p, q pair) {
	setPair(base, offset, p)
	setPair(base, offset+pairSize, q)
}
