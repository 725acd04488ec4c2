[Asset Stripper, Auto-Renewal, Brand Loyalty, Captive Market, Change Management, Core Values, Cost Centre,
 Customer Journey, Deliverable, Dynamic Pricing, Exit Interview, Fourth Quarter, Going Forward,
 Golden Parachute, Growth Mindset, Hidden Charge, Hold Music, Hostile Takeover, Human Resource,
 Introductory Rate, Key Stakeholder, Limited Warranty, Market Correction, Mission Statement, Non-Compete,
 Open Plan, Paradigm Shift, Performance Review, Planned Obsolescence, Premium Tier, Price Adjustment,
 Quick Win, Restructuring, Service Charge, Shareholder Value, Shell Company, Tax Efficiency, Team Player,
 Terms Apply, Thought Leader, Trickle Down, Unpaid Internship, Valued Customer, Win-Win, Your Call Matters]
