package field

import "sgdlab/sim/message"

// Limits on a document's bulk. The largest table that a scene can hold stays within them.
const (
	MaxItems   = 1_000_000
	MaxValues  = 7_100_000
	maxMembers = 1000
	maxDepth   = 32
)

// CheckBulk refuses JSON that no scene could be, in one pass that ends at the first excess and keeps nothing.
// A few kilobytes of a link can unpack to millions of values. The refusal's arguments leave out the field.
func CheckBulk(text string) error {
	// room holds how many more items each open list or object may take.
	room := make([]int, 0, maxDepth)
	var values, containers int
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
			continue
		case '[':
			room, containers = append(room, MaxItems), containers+1
		case '{':
			room, containers = append(room, maxMembers), containers+1
		case ']', '}':
			room = room[:max(len(room)-1, 0)]
			continue
		case ',':
		default:
			continue
		}
		if len(room) == 0 {
			continue
		}
		room[len(room)-1]--
		values++
		if room[len(room)-1] < 0 || values > MaxValues || len(room) > maxDepth || containers > MaxItems+maxMembers {
			return message.New("refuse.bulk", message.Args{"items": MaxItems, "values": MaxValues, "members": maxMembers, "depth": maxDepth})
		}
	}
	return nil
}
