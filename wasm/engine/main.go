//go:build js

// Command engine is package service in a Web Worker. site/src/engine/worker.ts is its other half.
package main

import (
	"context"
	"runtime/debug"
	"syscall/js"

	"sgdlab/sim/ensemble"
	"sgdlab/sim/service"
	"sgdlab/wasm/bridge"
)

type order struct {
	ID      int             `json:"id"`
	Request service.Request `json:"request"`
	Args    js.Value        `json:"args"`
	Text    string          `json:"text"`
	Table   int             `json:"table"`
	Block   *ensemble.Block `json:"block"`
}

type running struct {
	cancel context.CancelFunc
	done   <-chan struct{}
	blocks chan *ensemble.Block
}

func main() {
	// WebAssembly's memory never shrinks, so a large table must not be multiplied.
	debug.SetMemoryLimit(500 << 20)
	host := js.Global().Get("host")
	engine, jobs := service.New(), map[int]running{}

	// Each turn that the host grants wakes the job that has waited longest.
	turns := make(chan struct{})
	bridge.Offer(host, "turn", func(struct{}) { turns <- struct{}{} })
	yield := func() {
		host.Call("askForTurn")
		<-turns
	}

	bridge.Offer(host, "learn", func(o order) { engine.Learn(o.ID, []byte(o.Text), o.Table) })
	bridge.Offer(host, "learnTable", func(o order) { engine.LearnTable(o.ID, o.Text) })
	bridge.Offer(host, "forget", func(o order) { engine.Forget(o.ID) })
	bridge.Offer(host, "start", func(o order) {
		send := func(kind string, value any) { host.Call("send", o.ID, kind, bridge.Encode(value)) }
		ctx, cancel := context.WithCancel(context.Background())
		job := running{cancel, ctx.Done(), make(chan *ensemble.Block)}
		jobs[o.ID] = job
		o.Request.DecodeArgs = func(into any) error {
			bridge.DecodeInto(o.Args, into)
			return nil
		}
		do := engine.Prepare(o.Request, service.Caller{
			Yield: yield, Blocks: job.blocks, Report: func(value any) { send("report", value) },
		})
		go func() {
			defer delete(jobs, o.ID)
			defer cancel()
			if value, fault := do(ctx); fault != nil {
				send("fault", fault)
			} else if value != nil {
				send("result", value)
			}
		}()
	})
	bridge.Offer(host, "feed", func(o order) {
		if job, ok := jobs[o.ID]; ok {
			go func() {
				select {
				case job.blocks <- o.Block:
				case <-job.done:
				}
			}()
		}
	})
	bridge.Offer(host, "cancel", func(o order) {
		if job, ok := jobs[o.ID]; ok {
			job.cancel()
		}
	})
	select {}
}
