package trade

// shares is how an order's won is divided: among the first sellers, and what is left for a fallback.
type shares struct {
	sellers []int64
	rest    int64
}

func (s shares) covered() bool { return s.rest == 0 }

// split divides an amount among sellers who have the given won available, largest first.
// If they cannot cover it within maxLegs legs, one leg is kept for a fallback. No leg is below minLeg.
func split(amount int64, available []int64, maxLegs int, minLeg int64) shares {
	maxLegs = min(maxLegs, int(amount/minLeg))

	var sum int64
	legs := 0
	for legs < min(len(available), maxLegs) && sum < amount {
		sum, legs = sum+available[legs], legs+1
	}
	sellers := legs
	if sum < amount {
		sellers = max(0, min(legs, maxLegs-1))
		legs = sellers + 1
	}

	// Each seller takes all that it can, short of what the legs after it need.
	s := shares{rest: amount}
	for i := range sellers {
		take := min(available[i], s.rest-int64(legs-1-i)*minLeg)
		s.sellers, s.rest = append(s.sellers, take), s.rest-take
	}
	return s
}
