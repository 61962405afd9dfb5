//go:build js

// Command stage is package render on the page. site/src/stage/host.ts is its other half.
package main

import (
	"runtime/debug"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"sgdlab/render"
	"sgdlab/wasm/bridge"
)

func main() {
	// The heap is mostly vertices, which are cheap to collect, and WebAssembly's memory never shrinks.
	debug.SetGCPercent(20)
	stage, err := render.NewStage()
	if err != nil {
		panic(err)
	}
	host := js.Global().Get("host")
	bridge.Offer(host, "setContours", stage.SetContours)
	bridge.Offer(host, "setRelief", stage.SetRelief)
	bridge.Offer(host, "setNets", stage.SetNets)
	bridge.Offer(host, "setTrail", stage.SetTrail)
	bridge.Offer(host, "addCloud", stage.AddCloud)
	bridge.Offer(host, "setFrame", stage.SetFrame)

	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	options := &ebiten.RunGameOptions{InitUnfocused: true, ScreenTransparent: true, DisableHiDPI: true}
	if err := ebiten.RunGameWithOptions(stage, options); err != nil {
		panic(err)
	}
}
