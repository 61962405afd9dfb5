//go:build js

// Package bridge copies plain data between Go and JavaScript. Structs become
// objects by their json tags, and slices of numbers become typed arrays.
// A field with many small values crosses faster as JSON, and is tagged bridge:"json" for that.
package bridge

import (
	"encoding/json"
	"reflect"
	"strings"
	"syscall/js"
	"unsafe"
)

var typedArrays = map[reflect.Kind]string{
	reflect.Float64: "Float64Array",
	reflect.Float32: "Float32Array",
	reflect.Int32:   "Int32Array",
}

func bytesOf(slice reflect.Value) []byte {
	return unsafe.Slice((*byte)(slice.UnsafePointer()), slice.Len()*int(slice.Type().Elem().Size()))
}

func byteView(array js.Value) js.Value {
	return js.Global().Get("Uint8Array").New(array.Get("buffer"), array.Get("byteOffset"), array.Get("byteLength"))
}

// Encode returns value as JavaScript data. A nil pointer is null; a nil slice is empty; a []int is a Float64Array.
func Encode(value any) js.Value { return encode(reflect.ValueOf(value)) }

func encode(v reflect.Value) js.Value {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return encode(v.Elem())
	case reflect.Bool:
		return js.ValueOf(v.Bool())
	case reflect.String:
		return js.ValueOf(v.String())
	case reflect.Int:
		return js.ValueOf(v.Int())
	case reflect.Float64:
		return js.ValueOf(v.Float())
	case reflect.Slice, reflect.Array:
		return encodeList(v)
	case reflect.Map:
		object := js.Global().Get("Object").New()
		for entry := v.MapRange(); entry.Next(); {
			object.Set(entry.Key().String(), encode(entry.Value()))
		}
		return object
	case reflect.Struct:
		object := js.Global().Get("Object").New()
		for i := range v.NumField() {
			tag := v.Type().Field(i).Tag
			switch name, _, _ := strings.Cut(tag.Get("json"), ","); {
			case name == "" || name == "-":
			case tag.Get("bridge") == "json":
				text, _ := json.Marshal(v.Field(i).Interface())
				object.Set(name, js.Global().Get("JSON").Call("parse", string(text)))
			default:
				object.Set(name, encode(v.Field(i)))
			}
		}
		return object
	default:
		return js.Null()
	}
}

func encodeList(v reflect.Value) js.Value {
	if whole, ok := v.Interface().([]int); ok {
		numbers := make([]float64, len(whole))
		for i, number := range whole {
			numbers[i] = float64(number)
		}
		v = reflect.ValueOf(numbers)
	}
	if name, ok := typedArrays[v.Type().Elem().Kind()]; ok && v.Kind() == reflect.Slice {
		array := js.Global().Get(name).New(v.Len())
		js.CopyBytesToJS(byteView(array), bytesOf(v))
		return array
	}
	list := js.Global().Get("Array").New()
	for i := range v.Len() {
		list.SetIndex(i, encode(v.Index(i)))
	}
	return list
}

// Decode returns JavaScript data as a T. What is null or absent stays zero.
func Decode[T any](value js.Value) T {
	var decoded T
	DecodeInto(value, &decoded)
	return decoded
}

// DecodeInto is Decode for a pointer of any type. A js.Value is left as it is.
func DecodeInto(value js.Value, into any) { decode(value, reflect.ValueOf(into).Elem()) }

func decode(value js.Value, v reflect.Value) {
	if value.IsNull() || value.IsUndefined() {
		return
	}
	if v.Type() == reflect.TypeFor[js.Value]() {
		v.Set(reflect.ValueOf(value))
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		decode(value, v.Elem())
	case reflect.Bool:
		v.SetBool(value.Bool())
	case reflect.String:
		v.SetString(value.String())
	case reflect.Int:
		v.SetInt(int64(value.Int()))
	case reflect.Float32, reflect.Float64:
		v.SetFloat(value.Float())
	case reflect.Slice, reflect.Array:
		decodeList(value, v)
	case reflect.Struct:
		for i := range v.NumField() {
			if name, _, _ := strings.Cut(v.Type().Field(i).Tag.Get("json"), ","); name != "" {
				decode(value.Get(name), v.Field(i))
			}
		}
	default:
		panic("bridge: cannot decode a " + v.Type().String())
	}
}

func decodeList(value js.Value, v reflect.Value) {
	if v.Kind() == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), value.Length(), value.Length()))
		if _, ok := typedArrays[v.Type().Elem().Kind()]; ok {
			js.CopyBytesToGo(bytesOf(v), byteView(value))
			return
		}
	}
	for i := range v.Len() {
		decode(value.Index(i), v.Index(i))
	}
}

// Offer sets a method on a JavaScript object that takes one argument as a T.
func Offer[T any](object js.Value, name string, method func(T)) {
	object.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		method(Decode[T](args[0]))
		return nil
	}))
}
