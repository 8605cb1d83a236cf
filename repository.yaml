name: Kortspill
