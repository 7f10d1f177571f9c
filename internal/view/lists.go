package view

import "dari/db"

// ListedLeg is a leg with what a list of legs needs of its order.
type ListedLeg struct {
	Leg
	Network     db.Network `json:"network" enum:"TRON,ETHEREUM,POLYGON,BSC"`
	BuyerUserID string     `json:"buyerUserId,omitempty" doc:"For the buyer's side."`
}
