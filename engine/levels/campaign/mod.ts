/** The campaign's levels, in our file format and in the order of play. */
export const CAMPAIGN: readonly string[] = [`snake level 1
name: Lawn
quota: 6
speed: 160

####################
#..................#
#..>...............#
#...............<..#
#..................#
#..................#
#..>...............#
#...............<..#
#..................#
####################
`];
