[Acquisitive, Ample Return, Auspicious Merger, Bidder's Delight, Binding Clause, Bright Ingot,
 Broker's Blessing, Canny Wager, Closing Bid, Compound Interest, Cornered Market, Counteroffer, Deep Pocket,
 Divine Dividend, Eager Creditor, Exclusive Rights, Fat Commission, First Refusal, Foreclosure, Full Purse,
 Gilded Lobe, Golden Opportunity, Handsome Profit, Heavy Strongbox, High Yield, Keen Ear, Latinum Dawn,
 Liquid Asset, Lucky Slip, Majority Share, Opening Offer, Opportune, Prime Rate, Prosperous Venture,
 Rich Seam, Rising Market, Seller's Market, Sharp Practice, Shrewd Appraisal, Sole Proprietor, Speculator,
 Sweet Margin, Tenth Share, Unearned Income, Vault of Plenty]
