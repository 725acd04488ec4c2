[Accounts Payable, Actuary, Amortiser, Annual Return, Audited Twice, Balanced Book, Bead Counter,
 Bill of Lading, Brought Forward, Carried Interest, Carry the One, Certified Copy, Clean Receipt,
 Closing Balance, Counted Blessing, Credit Note, Decimal Point, Depreciation, Exact Change, Fair Copy,
 Fixed Asset, Full Inventory, Grand Total, Gross Tonnage, Itemised, Last Farthing, Line Item, List Price,
 Long Division, Net Present Value, Nothing Owing, Prompt Payment, Quarter Day, Reconciliation, Remainder,
 Running Total, Sealed Bid, Simple Interest, Sound Investment, Stocktake, Subtotal, Trial Balance,
 True Weight, Unit Cost, Year End]
